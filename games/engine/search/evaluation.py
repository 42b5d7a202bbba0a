"""A guess at who stands better, for positions that the search cannot see to the end of.

Each side gives each empty cell a weight, from its open lines through that cell. Games are won
where lines cross, so the score squares the weights: two lines on one cell beat two lines apart.
The numbers were fitted to the results of games that the search played against itself.
"""

import numpy as np

from games.engine.search.cells import lowest_bit
from games.engine.search.lines import count_lines, mark
from games.engine.search.native import compiled
from games.engine.search.workspace import ANYWHERE, CELLS, Workspace

LINE_WEIGHT = np.array([0, 24, 24, 16, 6, 2, 1, 1, 1, 1])  # by the marks that a line misses
TAKEN = -(1 << 20)  # the weight of a marked cell: so low that no line lifts it above 0
LARGEST_GUESS = 9_000


@compiled
def play(s: Workspace, ply: int, side: int, cell: int) -> None:
    """Like `mark`, and bring the weights up to date as well."""
    mark(s, ply, side, cell)
    for owner in range(2):
        for other in range(CELLS):
            s.weight[ply + 1, owner, other] = s.weight[ply, owner, other]
        for missing in range(1, s.longest + 1):
            change = (LINE_WEIGHT[missing - 1] if owner == side else 0) - LINE_WEIGHT[missing]
            for word in range(s.words):
                lines = s.open[ply, owner, missing, word] & s.through[owner, cell, word]
                while lines:
                    bit = lowest_bit(lines)
                    lines ^= 1 << bit
                    for place in range(s.longest):
                        member = s.line_list[owner, 64 * word + bit, place]
                        s.weight[ply + 1, owner, member] += change
        s.weight[ply + 1, owner, cell] = TAKEN


@compiled
def _prospects(s: Workspace, ply: int, side: int, has_move: bool) -> int:
    crossings = 0
    for cell in range(ANYWHERE):
        weight = max(s.weight[ply, side, cell], 0)
        crossings += weight * weight
    threats_in_hand = count_lines(s, ply, side, 2)
    if has_move:
        worth = (18 * crossings >> 10) + 12 * threats_in_hand
    else:
        worth = (11 * crossings >> 10) + 28 * threats_in_hand
    # Blocking everything only ever draws. To win, the search has to leave some lines alone.
    return worth * 5 >> 3 if s.bold and side == 1 else worth


@compiled
def evaluate(s: Workspace, ply: int, side: int) -> int:
    """The score for `side`, which is to move."""
    score = _prospects(s, ply, side, True) - _prospects(s, ply, 1 - side, False)
    return max(-LARGEST_GUESS, min(score, LARGEST_GUESS))
