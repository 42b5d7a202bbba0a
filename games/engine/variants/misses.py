"""Turns lost one after another, which Clock and Blind both count."""

from typing import NamedTuple

from games.engine.text import Text, sentences
from games.engine.values import Outcome, Side, other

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

    def note(self, mover: Side) -> Text | None:
        """Who has missed how many, the side that has just moved first."""
        counts = [(side, self.of(side)) for side in (other(mover), mover)]
        note = Text("{side} has missed {missed} of {limit} turns.")
        notes = [note.fill(side=side, missed=n, limit=LIMIT) for side, n in counts if n]
        return sentences(*notes) if notes else None
