"""Trying the most promising moves first, which is what makes every cut-off pay."""

from games.engine.search.cells import Cells, count, first, without
from games.engine.search.native import compiled
from games.engine.search.workspace import Workspace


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
