"""What the network sees: for each cell, the pattern around it in each of the four directions.

A pattern is the four cells on either side, written as a number in base 4. There are 65,536, but
all that matters of one is how full each side's open lines through the middle cell are. Patterns
that agree on that are of one kind, and share what is learned.
"""

from functools import cache
from itertools import product

import numpy as np

from games.engine.lines import DIRECTIONS
from games.engine.position import Position
from games.engine.search.workspace import CELLS, Ints
from games.engine.values import other

LENGTH = 5  # of a winning line
STEPS = (-4, -3, -2, -1, 1, 2, 3, 4)
EMPTY, OURS, THEIRS, EDGE = range(4)  # the digits


def patterns(position: Position) -> Ints:
    """Four for each cell. OURS is the side to move."""
    added, start = shifts(position.rules.size)
    board = np.frombuffer(position.board.encode(), np.uint8)
    for side, digit in (position.mover, OURS), (other(position.mover), THEIRS):
        start = start + digit * added[np.flatnonzero(board == ord(side))].sum(0, np.uint16)
    return start


@cache
def shifts(size: int) -> tuple[Ints, Ints]:
    """What a digit 1 on each cell adds to all the patterns, and the empty board's patterns."""
    added, start = np.zeros((CELLS, CELLS, 4), np.uint16), np.zeros((CELLS, 4), np.uint16)
    for cell, (direction, (down, across)), (place, step) in product(
        range(size * size), enumerate(DIRECTIONS), enumerate(STEPS)
    ):
        row, column = cell // size + down * step, cell % size + across * step
        if 0 <= row < size and 0 <= column < size:
            added[row * size + column, cell, direction] = 4**place
        else:
            start[cell, direction] += EDGE * 4**place
    return added.reshape(CELLS, -1), start.reshape(-1)


@cache
def kinds() -> Ints:
    """The kind of each [side to move, pattern]."""
    digits = np.arange(4**8, dtype=np.uint16) >> 2 * np.arange(8, dtype=np.uint16)[:, None] & 3
    ours, theirs = _shapes(digits, OURS), _shapes(digits, THEIRS)
    return _ranked(np.stack([ours * 256 + theirs, theirs * 256 + ours])).astype(np.uint16)


def _shapes(digits: Ints, side: int) -> Ints:
    """Number the patterns by how many of the side's open lines have no mark, one, two and so on."""
    tally = np.zeros(digits.shape[1], np.int64)
    for start in range(LENGTH):
        line = digits[start : start + LENGTH - 1]
        is_open = ((line == EMPTY) | (line == side)).all(axis=0)
        tally += is_open * (6 ** np.arange(LENGTH))[(line == side).sum(axis=0)]
    return _ranked(tally)


def _ranked(numbers: Ints) -> Ints:
    """Each number's place among the distinct ones."""
    places: Ints = np.cumsum(np.bincount(numbers.ravel()) > 0) - 1
    return places.take(numbers)
