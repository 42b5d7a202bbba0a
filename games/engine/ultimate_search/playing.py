"""How Hard and Unbeatable use the search to choose a move."""

from random import Random

from games.engine.position import Position
from games.engine.timing import stop_after
from games.engine.ultimate_search.driver import Search
from games.engine.variants.ultimate import CELL_OF_MOVE


def hard(position: Position, plies: int, rng: Random) -> int:
    """Plain alpha-beta. That takes milliseconds, so there is no time limit."""
    search = Search(position, rng)
    search.s.prunes = False
    search.deepen(plies)
    return CELL_OF_MOVE[search.best()]


def unbeatable(position: Position, seconds: float, rng: Random) -> int:
    search = Search(position, rng)
    search.deepen(2)  # however short the time, see a win and a loss in one
    if len(search.moves) > 1:
        with stop_after(search.s, seconds):
            search.solve()
            search.time_ending()
    return CELL_OF_MOVE[search.best()]
