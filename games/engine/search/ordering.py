"""Trying the most promising moves first, which is what makes every cut-off pay."""

import numpy as np

from games.engine.search.cells import Cells, count, first, without
from games.engine.search.native import compiled, inlined
from games.engine.search.network import rank
from games.engine.search.scores import PLY
from games.engine.search.workspace import CELLS, Workspace

FIRST = 1 << 22  # the priority of the move that was best last time
LOG = np.log2(np.arange(1, CELLS + 1))


@inlined
def prioritise(s: Workspace, ply: int, moves: Cells, favourite: int) -> None:
    """Rank moves for alpha-beta: by the network, or by their weight with attack before defence."""
    ours, theirs = s.weight[ply, ply & 1], s.weight[ply, ~ply & 1]
    if not s.learned:
        for cell in range(CELLS):
            s.priority[ply, cell] = 3 * ours[cell] + 2 * theirs[cell]
    elif count(moves) > 1:
        rank(s, ply, moves)
    s.priority[ply, favourite] = FIRST


@compiled
def worth_trying(depth: int) -> int:
    """How many moves to look at, when one of them is known not to lose."""
    return 3 + 3 * max(depth, 0) // PLY


@compiled
def reduction(depth: int, tried: int) -> int:
    """How much less deeply to look at a move, when `tried` more promising ones came before."""
    return int(LOG[tried] * (1 + 0.8 * LOG[max(depth, 0) // PLY]))


@compiled
def line_up(s: Workspace, ply: int, moves: Cells) -> int:
    """Queue `moves` by the priorities at this ply, and return how many there are."""
    total = count(moves)
    for place in range(total):
        cell = first(moves)
        moves = without(moves, cell)
        s.queue[ply, place] = s.priority[ply, cell] << 7 | cell
    return total


@compiled
def take_next(s: Workspace, ply: int, left: int) -> int:
    """Remove the best of the `left` queued moves. Most nodes need too few to repay a sort."""
    best = s.queue[ply, left - 1]
    for place in range(left - 1):
        entry = s.queue[ply, place]
        s.queue[ply, place] = min(entry, best)
        best = max(entry, best)
    return int(best & 127)
