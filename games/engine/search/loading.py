"""Loading a position into this thread's workspace."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engine.position import Position
from games.engine.search.table import scramble
from games.engine.search.weights import LINE_WEIGHT, TAKEN
from games.engine.search.workspace import (
    ANYWHERE,
    CELLS,
    LINES,
    LONGEST,
    NO_CELL,
    WORDS,
    Ints,
    Workspace,
    own_workspace,
)
from games.engine.values import Line, other


class _Table(NamedTuple):
    """One side's winning lines, in the forms that the search reads."""

    members: Ints  # [line, cell]: 1 if the cell is on the line
    line_cells: Ints
    line_list: Ints
    through: Ints


def load(position: Position) -> Workspace:
    s = own_workspace()
    sides = position.mover, other(position.mover)
    tables = [position.rules.lines(side) for side in sides]
    s.words = max(len(lines) + 63 for lines in tables) // 64
    s.longest = max(max(map(len, lines), default=1) for lines in tables)
    s.salt = scramble(s.salt, 1)
    s.nodes = s.next_yield = s.plain = s.learned = 0

    board = np.frombuffer(position.board.ljust(CELLS, "#").encode(), np.uint8)
    empty = board == ord(".")
    s.empty[0] = _packed(empty, 2)
    for number, side in enumerate(sides):
        members, s.line_cells[number], s.line_list[number], s.through[number] = _table(
            tables[number]
        )
        is_open = ~members[:, ~empty & (board != ord(side))].any(axis=1)
        missing = np.where(is_open, members[:, empty].sum(axis=1), 0)
        s.open[0, number] = _packed(missing == np.arange(LONGEST + 1)[:, None], WORDS)
        s.weight[0, number] = np.where(empty, LINE_WEIGHT[missing] @ members, TAKEN)
    return s


@lru_cache(maxsize=64)
def _table(lines: tuple[Line, ...]) -> _Table:
    members = np.zeros((len(lines), CELLS), np.int64)
    line_cells = np.zeros((LINES, 2), np.int64)
    line_list = np.full((LINES, LONGEST), NO_CELL, np.uint8)
    for number, line in enumerate(lines):
        members[number, list(line)] = 1
        line_list[number, : len(line)] = line
    line_cells[: len(lines)] = _packed(members == 1, 2)
    through = _packed(members.T == 1, WORDS)
    through[ANYWHERE] = -1
    return _Table(members, line_cells, line_list, through)


def _packed(flags: Ints, words: int) -> Ints:
    """Each row of flags as a set of bits, `words` long."""
    packed = np.zeros((*flags.shape[:-1], 8 * words), np.uint8)
    packed[..., : (flags.shape[-1] + 7) // 8] = np.packbits(flags, axis=-1, bitorder="little")
    return packed.view("<i8")
