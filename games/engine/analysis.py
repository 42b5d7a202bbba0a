"""What the search can say about a position: proofs where it has them, estimates elsewhere."""

import math
from collections.abc import Callable

from games.engine.errors import IllegalMove
from games.engine.findings import Analysis, Verdict
from games.engine.position import Position
from games.engine.text import Text

__all__ = ["Analysis", "Verdict", "analyse", "check_request"]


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
    kind = position.rules.kind
    if not kind.analysable:
        raise ValueError(f"{kind.title} positions cannot be analysed.")
    # Imported only now, so that the rules load without Numba.
    if kind.searchable:
        from games.engine.search.analysing import analyse as search
    else:
        from games.engine.ultimate_search.analysing import analyse as search

    return search(position, seconds, every_move, seed, on_depth)


def check_request(position: Position, seconds: float) -> None:
    if position.outcome:
        raise IllegalMove("over", Text("The game is over, so there is no move to choose."))
    if not (isinstance(seconds, int | float) and 0 <= seconds < math.inf):
        raise ValueError("The time to think must be a number of seconds, 0 or more.")
