"""What play tells the features above it. games/listeners.py shows who listens."""

import logging
from collections.abc import Awaitable, Callable
from typing import Generic, ParamSpec

from games.core.state import GameState
from games.engine import Position, Side
from games.models import Game

P = ParamSpec("P")

logger = logging.getLogger(__name__)


class InTransaction(Generic[P]):
    """Listeners run in the change's own transaction. If one fails or refuses, all is undone."""

    def __init__(self) -> None:
        self.listeners: list[Callable[P, None]] = []

    def publish(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self.listeners:
            listener(*args, **kwargs)


class OnTheLoop(Generic[P]):
    """Listeners run on the event loop, only in this process. A crash may lose the event."""

    def __init__(self) -> None:
        self.listeners: list[Callable[P, Awaitable[None]]] = []

    async def publish(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self.listeners:
            try:
                await listener(*args, **kwargs)
            except Exception:  # the change is on disk by now, so its caller must not hear "no"
                logger.exception("%s failed", listener.__qualname__)


# Players have been put in a game's seats, or a host in an invite's. The game is saved next,
# with what listeners have set on it.
seated = InTransaction[[Game]]()

# A game has its result, and this is its last position. It too is saved next.
ended = InTransaction[[Game, Position]]()

# This side has had a game called off, by an abort or by not moving. `ended` comes next.
walked_out = InTransaction[[Game, Side]]()

# A game that was counted no longer counts.
voided = InTransaction[[Game, Position]]()

# A row is on disk. These are the states before, None for a new game, and after.
changed = OnTheLoop[[GameState | None, GameState]]()

# The computer should have moved by now.
stalled = OnTheLoop[[GameState]]()
