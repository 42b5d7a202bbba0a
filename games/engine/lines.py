"""Tables of the lines that win."""

from collections.abc import Iterator
from functools import cache

from games.engine.values import DEAD, EMPTY, SIDES, Line, Side

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
CONTENTS = (*SIDES, EMPTY, DEAD)
AS_BITS = {
    wanted: bytes.maketrans(
        "".join(CONTENTS).encode(), bytes(b"01"[each == wanted] for each in CONTENTS)
    )
    for wanted in CONTENTS
}


class LineTable:
    """Every winning line of one board shape, and the lines that pass through each cell."""

    def __init__(self, lines: tuple[Line, ...], cells: int) -> None:
        self.lines = lines
        self.through = tuple(tuple(line for line in lines if cell in line) for cell in range(cells))
        self._masks = tuple(sum(1 << cell for cell in line) for line in lines)

    def is_open(self, board: str, side: Side, marks: int) -> bool:
        """Whether `side` could complete a line with this many more marks, if nobody blocked."""
        own, empty = _cells_as_bits(board, side), _cells_as_bits(board, EMPTY)
        closed = ~(own | empty)
        return any((line & empty).bit_count() <= marks for line in self._masks if not line & closed)

    def completed(self, board: str, cell: int) -> Line:
        """The whole winning run that the mark on `cell` belongs to, or () if there is none."""
        mark = board[cell]
        run: Line = ()
        for line in self.through[cell]:
            for member in line:
                if board[member] != mark:
                    break
            else:
                run = _joined(run, line) if run else line
        return run


def _cells_as_bits(board: str, content: str) -> int:
    return int(board[::-1].encode().translate(AS_BITS[content]), 2)


def _joined(run: Line, line: Line) -> Line:
    """`run`, one cell longer if `line` carries it on."""
    carries_on = run[1 - len(line) :] == line[:-1] and line[-1] not in run
    return (*run, line[-1]) if carries_on else run


@cache
def line_table(size: int, length: int, wraps: bool = False) -> LineTable:
    # A wrapped line as long as the board is found from each of its cells: keep the first.
    unique: dict[frozenset[int], Line] = {}
    for line in _straight_lines(size, length, wraps):
        unique.setdefault(frozenset(line), line)
    return LineTable(tuple(unique.values()), size * size)


def _straight_lines(size: int, length: int, wraps: bool) -> Iterator[Line]:
    for down, across in DIRECTIONS:
        for start in range(size * size):
            row, column = divmod(start, size)
            points = [(row + down * step, column + across * step) for step in range(length)]
            if wraps or all(0 <= r < size and 0 <= c < size for r, c in points):
                yield tuple(r % size * size + c % size for r, c in points)
