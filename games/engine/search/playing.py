"""How Hard and Unbeatable use the search to choose a move."""

import random

from games.engine.book import book_for
from games.engine.position import Position
from games.engine.promises import proven_value
from games.engine.search.budget import time_limit
from games.engine.search.driver import UNLIMITED, Search
from games.engine.search.lines import CERTAIN, potential
from games.engine.search.root_proofs import MOVER


def hard(position: Position, seed: int | None) -> int:
    """Always four plies. That takes milliseconds, so there is no time limit."""
    return Search(position, seed).look_ahead()


def unbeatable(position: Position, seconds: float, seed: int | None, overtime: float) -> int:
    if cells := book_for(position.rules).moves(position):
        return random.Random(seed).choice(cells)
    promised = proven_value(position.rules)

    def is_settled() -> bool:
        return known.value() is not None or len(known.playable()) == 1

    def keeps_promise() -> bool:
        if promised == 0:
            return is_settled() or bool(known.safe())
        return is_settled() or promised is None or position.mover == "O"

    with time_limit(seconds):
        search = Search(position, seed, bold=True)
        known = search.known
        search.solve(is_settled)
        search.time_ending()
        if known.value() == 0:
            return search.press() if _is_wide_open(search) else search.set_trap()
    if overtime and not keeps_promise():
        search.s.next_yield = UNLIMITED  # giving way is what made this search late
        with time_limit(overtime):
            search.solve(keeps_promise)
    return known.best(careful=promised == 0)


def _is_wide_open(search: Search) -> bool:
    """Whether the traps lie too deep to count, and it is better to build an attack."""
    return search.position.rules.size >= 7 and potential(search.s, 0, MOVER) >= CERTAIN // 2
