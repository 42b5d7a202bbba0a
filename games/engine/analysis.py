"""What the search can say about a position: proofs where it has them, estimates elsewhere."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from games.engine.errors import IllegalMove
from games.engine.position import Position

if TYPE_CHECKING:
    from games.engine.search.driver import Search


class Verdict(NamedTuple):
    """One move's worth to the side that would play it."""

    value: int | None  # 1 win, 0 draw, -1 loss; None unless proven
    plies: int | None  # a proven win or loss comes within this many, the move itself included
    estimate: float  # -1 to 1; the value itself if there is one


@dataclass(frozen=True)
class Analysis:
    """A position's worth to the side to move. The first fields are as in a Verdict."""

    value: int | None
    plies: int | None
    estimate: float
    best: int
    line: tuple[int, ...]  # the play that the search expects, starting with `best`
    depth: int  # in plies; threats and proofs are followed beyond it
    nodes: int
    verdicts: dict[int, Verdict]  # by cell; empty unless `every_move` was asked for


def analyse(
    position: Position,
    seconds: float = 1.0,
    every_move: bool = False,
    seed: int | None = None,
    on_depth: Callable[[Analysis], object] | None = None,
) -> Analysis:
    """Search until the value is proven or the time is up.

    `on_depth` is given the findings so far as each depth ends. It must not start a search.
    """
    check_request(position, seconds)
    if not position.rules.kind.searchable:
        raise ValueError(f"{position.rules.kind.title} positions cannot be analysed.")
    from games.engine.search.driver import Search

    search = Search(position, seed, every_move)
    known = search.known

    def is_done() -> bool:
        if every_move:
            return all(known.value(cell) is not None for cell in known.moves)
        return known.value() is not None

    with search.time_limit(seconds):
        search.solve(is_done, on_depth and (lambda: on_depth(_findings(search))))
        search.time_ending()
    return _findings(search)


def check_request(position: Position, seconds: float) -> None:
    if position.outcome:
        raise IllegalMove("over", "The game is over, so there is no move to choose.")
    if not (isinstance(seconds, int | float) and 0 <= seconds < math.inf):
        raise ValueError("The time to think must be a number of seconds, 0 or more.")


def _findings(search: Search) -> Analysis:
    known = search.known
    best = known.best()
    value = known.value()
    verdict = _verdict(search, best, value)
    verdicts = {
        cell: _verdict(search, cell, known.value(cell))
        for cell in sorted(known.moves if search.every_move else ())
    }
    depth = max(search.depth // 4, 1)
    return Analysis(*verdict, best, (best,), depth, int(search.s.nodes), verdicts)


def _verdict(search: Search, cell: int, value: int | None) -> Verdict:
    if value is None:
        return Verdict(None, None, 0.99 * math.tanh(search.known.score(cell) / 400))
    return Verdict(value, search.known.plies(cell), float(value))
