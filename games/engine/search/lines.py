"""The position as the search sees it: each side's open lines, by how many marks they miss.

A line is open for a side until the other side marks one of its cells.
"""

from games.engine.search.cells import NONE, Cells, both, count_bits, either, lowest_bit, without
from games.engine.search.native import compiled
from games.engine.search.table import scramble
from games.engine.search.workspace import LONGEST, Workspace

CERTAIN = 1 << LONGEST


@compiled
def empty_cells(s: Workspace, ply: int) -> Cells:
    return s.empty[ply, 0], s.empty[ply, 1]


@compiled
def gaps(s: Workspace, ply: int, side: int, line: int) -> Cells:
    """The cells that an open line still misses."""
    return both((s.line_cells[side, line, 0], s.line_cells[side, line, 1]), empty_cells(s, ply))


@compiled
def mark(s: Workspace, ply: int, side: int, cell: int) -> None:
    """Make the position at `ply + 1`: the one at `ply`, with a mark by `side` on `cell`."""
    s.empty[ply + 1, 0], s.empty[ply + 1, 1] = without(empty_cells(s, ply), cell)
    s.key[ply + 1] = s.key[ply] ^ scramble(cell + 1, side)
    for word in range(s.words):
        helped, blocked = s.through[side, cell, word], s.through[1 - side, cell, word]
        moved_up = 0
        for missing in range(s.longest, 0, -1):
            lines = s.open[ply, side, missing, word]
            s.open[ply + 1, side, missing, word] = lines & ~helped | moved_up
            moved_up = lines & helped
            s.open[ply + 1, 1 - side, missing, word] = (
                s.open[ply, 1 - side, missing, word] & ~blocked
            )


@compiled
def cells_on_lines(s: Workspace, ply: int, side: int, missing: int, through: int) -> Cells:
    """The empty cells of those lines through a cell that miss exactly `missing` marks.

    With 1 missing these cells win at once. With 2 missing they make a threat.
    """
    cells = NONE
    for word in range(s.words):
        lines = s.open[ply, side, missing, word] & s.through[side, through, word]
        while lines:
            bit = lowest_bit(lines)
            lines ^= 1 << bit
            cells = either(cells, gaps(s, ply, side, 64 * word + bit))
    return cells


@compiled
def count_lines(s: Workspace, ply: int, side: int, missing: int) -> int:
    lines = 0
    for word in range(s.words):
        lines += count_bits(s.open[ply, side, missing, word])
    return lines


@compiled
def potential(s: Workspace, ply: int, side: int) -> int:
    """The sum of 2^-missing over a side's open lines, in units where 1 is CERTAIN."""
    total = 0
    for missing in range(1, s.longest + 1):
        total += count_lines(s, ply, side, missing) * (CERTAIN >> missing)
    return total


@compiled
def is_hopeless(s: Workspace, ply: int, side: int, mover: int) -> bool:
    """Whether the Erdős–Selfridge theorem shows that `side` cannot force a win.

    A complete line alone makes the potential 1. A mark adds the weight of the lines through its
    cell, and a block removes it. If the opponent always takes the heaviest cell, each block
    removes at least what the next mark adds. So a potential below 1 at the opponent's turn stays
    below 1. With `side` to move, its one extra mark can at most double the potential.
    """
    return potential(s, ply, side) < (CERTAIN // 2 if side == mover else CERTAIN)
