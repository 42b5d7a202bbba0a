"""A small neural network that judges a position of five in a row, and ranks its moves.

Each empty cell gets WIDTH features from its four patterns. Their total over the board gives a
summary, which gives the value. The summary also says which features make a good move just now.
"""

import math

from games.engine.search.cells import Cells, count, first, without
from games.engine.search.lines import empty_cells
from games.engine.search.native import compiled, inlined
from games.engine.search.scores import SURE
from games.engine.search.vectors import add, dot, rectified_sum, row, scaled, store
from games.engine.search.workspace import CELLS, KINDS, WIDTH, Workspace

ODDS = 64  # a move with this much more priority is e times as likely to be best
BOLDNESS = 0.1  # what a bold search gives for a game that someone wins, over a dead draw


@inlined
def shift_patterns(s: Workspace, ply: int, side: int, cell: int) -> None:
    """Make the patterns at `ply + 1`."""
    for place in range(4 * CELLS):
        s.pattern[ply + 1, place] = s.pattern[ply, place] + (s.shift[cell, place] << side)


@compiled
def _look(s: Workspace, ply: int) -> None:
    """Work out the features and the summary, unless they are already this position's."""
    if s.looked_at == s.key[ply] ^ s.salt:
        return
    s.looked_at = s.key[ply] ^ s.salt
    kind, pattern = s.kind[ply & 1], s.pattern[ply]
    total = zeros = row(s.zeros, 0)
    cells = empty_cells(s, ply)
    while count(cells):
        cell = first(cells)
        cells = without(cells, cell)
        across, down = kind[pattern[4 * cell]], kind[pattern[4 * cell + 1]]
        falling, rising = kind[pattern[4 * cell + 2]], kind[pattern[4 * cell + 3]]
        features = rectified_sum(
            add(row(s.seeing, across), row(s.seeing, down)),
            add(row(s.seeing, KINDS + falling), row(s.seeing, KINDS + rising)),
        )
        store(s.features[cell], features)
        total = add(total, features)

    store(s.summary, total)
    summary = zeros
    for unit in range(WIDTH):
        summary = add(summary, scaled(row(s.summing, unit), s.summary[unit]))
    store(s.summary, rectified_sum(summary, row(s.summing, WIDTH)))


@compiled
def judge(s: Workspace, ply: int) -> int:
    """The score for the side to move."""
    _look(s, ply)
    summary = row(s.summary, 0)
    value = 2 / (1 + math.exp(-dot(summary, row(s.judging, 0)))) - 1
    if s.bold:
        fight = BOLDNESS / (1 + math.exp(-dot(summary, row(s.judging, 1))))
        value += -fight if ply & 1 else fight
    return int(SURE * value)


@compiled
def rank(s: Workspace, ply: int, cells: Cells) -> None:
    """Set the priority of each of `cells` to the logarithm of its odds of being the best move."""
    _look(s, ply)
    wanted = row(s.choosing, WIDTH)
    for unit in range(WIDTH):
        wanted = add(wanted, scaled(row(s.choosing, unit), s.summary[unit]))
    while count(cells):
        cell = first(cells)
        cells = without(cells, cell)
        s.priority[ply, cell] = int(ODDS * dot(row(s.features, cell), wanted))
