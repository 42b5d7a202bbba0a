"""A guess at who stands better, for positions that the search cannot see to the end of.

Each side gives each empty cell a weight, from its open lines through that cell. Games are won
where lines cross, so the score squares the weights: two lines on one cell beat two lines apart.
"""

import numpy as np

from games.engine.search.cells import lowest_bit
from games.engine.search.lines import mark
from games.engine.search.native import compiled
from games.engine.search.workspace import ANYWHERE, CELLS, Workspace

LINE_WEIGHT = np.array([0, 24, 24, 16, 6, 2, 1, 1, 1, 1])  # by the marks that a line misses
TAKEN = -(1 << 20)  # the weight of a marked cell: so low that no line lifts it above 0
LARGEST_GUESS = 9_000


@compiled
def _reweigh(s: Workspace, ply: int, side: int, word: int, lines: int, change: int) -> None:
    while lines:
        bit = lowest_bit(lines)
        lines ^= 1 << bit
        for place in range(s.longest):
            s.weight[ply, side, s.line_list[side, 64 * word + bit, place]] += change


@compiled
def play(s: Workspace, ply: int, side: int, cell: int) -> None:
    """Like `mark`, and bring the weights up to date as well."""
    mark(s, ply, side, cell)
    for owner in range(2):
        for other in range(CELLS):
            s.weight[ply + 1, owner, other] = s.weight[ply, owner, other]
        for missing in range(1, s.longest + 1):
            after = LINE_WEIGHT[missing - 1] if owner == side else 0
            for word in range(s.words):
                lines = s.open[ply, owner, missing, word] & s.through[owner, cell, word]
                _reweigh(s, ply + 1, owner, word, lines, after - LINE_WEIGHT[missing])
        s.weight[ply + 1, owner, cell] = TAKEN


@compiled
def evaluate(s: Workspace, ply: int, side: int) -> int:
    """The score for `side`, which is to move and so gets to use its lines first."""
    mine = theirs = 0
    for cell in range(ANYWHERE):
        mine += max(s.weight[ply, side, cell], 0) ** 2
        theirs += max(s.weight[ply, 1 - side, cell], 0) ** 2
    score = (5 * mine - 4 * theirs) >> 8
    return max(-LARGEST_GUESS, min(score, LARGEST_GUESS))
