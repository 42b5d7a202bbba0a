"""Turns lost one after another, which Clock and Blind both count."""

from typing import NamedTuple

from games.engine.values import Outcome, Side, other
from games.engine.variants.events import Event, Words

LIMIT = 3


class Misses(NamedTuple):
    X: int = 0
    O: int = 0  # noqa: E741

    def of(self, side: Side) -> int:
        return self.X if side == "X" else self.O

    def added(self, side: Side) -> "Misses":
        return self._replace(**{side: self.of(side) + 1})

    def cleared(self, side: Side) -> "Misses":
        return self._replace(**{side: 0})

    def outcome(self, side: Side) -> Outcome | None:
        return Outcome(other(side), (), "missed_turns") if self.of(side) >= LIMIT else None

    def event(self, side: Side, words: Words, cells: tuple[int, ...] = ()) -> Event:
        """`side` has just missed a turn."""
        return Event("miss", words.fill(side=side, missed=self.of(side), limit=LIMIT), side, cells)
