"""How promising a board's lines are. A line counts while only one side has marks in it."""

from functools import cache

from games.engine.lines import LineTable
from games.engine.position import Position
from games.engine.values import DEAD, EMPTY, Line, Side, other

GROWTH = 5  # each further mark in a line makes it this many times as valuable


def advantage(position: Position) -> int:
    """The worth of the mover's lines less the opponent's. Having the move counts for half again."""
    mine = sum(worth for _line, worth in _open_lines(position, position.mover))
    theirs = sum(worth for _line, worth in _open_lines(position, other(position.mover)))
    return 3 * mine - 2 * theirs


def by_promise(position: Position, cells: tuple[int, ...]) -> list[int]:
    """`cells`, starting with those that do most to build the mover's lines or break the other's."""
    weight = [0] * len(position.board)
    for side, keenness in ((position.mover, 3), (other(position.mover), 2)):
        for line, worth in _open_lines(position, side):
            for cell in line:
                weight[cell] += keenness * worth
    return sorted(cells, key=weight.__getitem__, reverse=True)


def _open_lines(position: Position, side: Side) -> list[tuple[Line, int]]:
    backwards = position.board[::-1]
    own = int(backwards.translate(_as_bits(side)), 2)
    blocked = int(backwards.translate(_as_bits(other(side) + DEAD)), 2)
    return [
        (line, GROWTH ** (mask & own).bit_count())
        for line, mask in _masks(position.rules.tables[side])
        if not mask & blocked
    ]


@cache
def _as_bits(marks: str) -> dict[int, str]:
    return {ord(mark): "01"[mark in marks] for mark in ("X", "O", EMPTY, DEAD)}


@cache
def _masks(table: LineTable) -> list[tuple[Line, int]]:
    return [(line, sum(1 << cell for cell in line)) for line in table.lines]
