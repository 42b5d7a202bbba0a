"""Sets of cells, as bits: cells 0 to 63 in one word and the rest in a second."""

from collections.abc import Callable
from typing import Any, cast

from numba import int64
from numba.core.cgutils import true_bit
from numba.extending import intrinsic

from games.engine.search.native import compiled

Cells = tuple[int, int]

NONE = (0, 0)
ALL = (-1, -1)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One processor instruction on a word, which Numba has no name for."""

    def define(_typing: Any, word: Any) -> Any:
        return int64(int64), lambda _context, builder, _types, words: emit(builder, words[0])

    return cast(Callable[[int], int], intrinsic(define))


lowest_bit = _instruction(lambda builder, word: builder.cttz(word, true_bit))
count_bits = _instruction(lambda builder, word: builder.ctpop(word))


@compiled
def only(cell: int) -> Cells:
    bit = 1 << (cell & 63)
    return (bit, 0) if cell < 64 else (0, bit)


@compiled
def either(a: Cells, b: Cells) -> Cells:
    return a[0] | b[0], a[1] | b[1]


@compiled
def both(a: Cells, b: Cells) -> Cells:
    return a[0] & b[0], a[1] & b[1]


@compiled
def without(cells: Cells, cell: int) -> Cells:
    low, high = only(cell)
    return cells[0] & ~low, cells[1] & ~high


@compiled
def has(cells: Cells, cell: int) -> bool:
    return (cells[0] if cell < 64 else cells[1]) >> (cell & 63) & 1 == 1


@compiled
def count(cells: Cells) -> int:
    return count_bits(cells[0]) + count_bits(cells[1])


@compiled
def first(cells: Cells) -> int:
    return lowest_bit(cells[0]) if cells[0] else 64 + lowest_bit(cells[1])
