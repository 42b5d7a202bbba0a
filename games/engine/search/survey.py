"""One pass over the open lines, which finds what the proofs need to know about each cell."""

import numpy as np

from games.engine.search.cells import NONE, Cells, count, either, first, lowest_bit, only, without
from games.engine.search.lines import CERTAIN, empty_cells, gaps
from games.engine.search.native import compiled
from games.engine.search.table import scramble
from games.engine.search.workspace import CELLS, Workspace


@compiled
def survey(s: Workspace, ply: int) -> int:
    """Weigh each cell by its open lines, note the cells that all those lines share, and
    return a key for the position.

    The key is made of the open lines' empty cells and not of the marks. The rest of the game
    depends on nothing else, so many positions that look different get the same key.
    """
    for cell in range(CELLS):
        s.priority[ply, cell] = 0
        s.shared[cell, 0] = s.shared[cell, 1] = -1
    key = np.uint64(0)
    for side in range(2):
        for missing in range(1, s.longest + 1):
            for word in range(s.words):
                lines = s.open[ply, side, missing, word]
                while lines:
                    bit = lowest_bit(lines)
                    lines ^= 1 << bit
                    cells = low, high = gaps(s, ply, side, 64 * word + bit)
                    key += np.uint64(scramble(low, high + (side + 1 << 32)))
                    for _ in range(missing):
                        cell = first(cells)
                        cells = without(cells, cell)
                        s.priority[ply, cell] += CERTAIN >> missing
                        s.shared[cell, 0] &= low
                        s.shared[cell, 1] &= high
    return np.int64(key)  # type: ignore[return-value]


@compiled
def sift(s: Workspace, ply: int) -> tuple[Cells, Cells]:
    """After a survey: the cells worth trying, and the cells that have a twin.

    Domination: if every open line through one cell also runs through another, a mark on the
    other does all that a mark on the first would, for attack and for defence. So the first need
    not be tried. Twins are on exactly the same open lines, and one stands for them all.
    """
    worth_trying = twins = NONE
    cells = empty_cells(s, ply)
    while count(cells):
        cell = first(cells)
        cells = without(cells, cell)
        if s.priority[ply, cell] == 0:
            continue
        rivals = without((s.shared[cell, 0], s.shared[cell, 1]), cell)
        dominated = False
        while count(rivals):
            rival = first(rivals)
            rivals = without(rivals, rival)
            is_twin = s.priority[ply, rival] == s.priority[ply, cell]
            if is_twin:
                twins = either(twins, only(cell))
            dominated |= not is_twin or rival < cell
        if not dominated:
            worth_trying = either(worth_trying, only(cell))
    return worth_trying, twins
