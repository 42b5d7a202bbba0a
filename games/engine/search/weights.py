"""How much each empty cell is worth to each side, from that side's open lines through it.

Alpha-beta keeps these up to date move by move, to order its moves and to judge its leaves.
"""

import numpy as np

from games.engine.search.cells import lowest_bit
from games.engine.search.lines import mark
from games.engine.search.native import compiled
from games.engine.search.network import shift_patterns
from games.engine.search.workspace import CELLS, Workspace

LINE_WEIGHT = np.array([0, 24, 24, 16, 6, 2, 1, 1, 1, 1])  # by the marks that a line misses
TAKEN = -(1 << 20)  # the weight of a marked cell: so low that no line lifts it above 0


@compiled
def play(s: Workspace, ply: int, side: int, cell: int) -> None:
    """Like `mark`, and bring the weights up to date as well, or else the network's patterns."""
    mark(s, ply, side, cell)
    if s.learned:
        shift_patterns(s, ply, side, cell)
        return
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
