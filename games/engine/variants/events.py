"""What a variant has to tell its players, besides where the marks are."""

from typing import NamedTuple

from games.engine.text import Text
from games.engine.values import Side


class Words(NamedTuple):
    """One sentence about a side, as each reader needs it."""

    about: Text
    to_side: Text | None = None  # "you" is that side
    to_other: Text | None = None  # "you" is its opponent

    def fill(self, **values: object) -> "Words":
        to_side, to_other = (text.fill(**values) if text else None for text in self[1:])
        return Words(self.about.fill(**values), to_side, to_other)


class Event(NamedTuple):
    """Every viewer is told of it, so it must hold no secret."""

    kind: str
    words: Words
    side: Side | None = None
    cells: tuple[int, ...] = ()
    lasts: bool = True  # false for a countdown, which the next action makes untrue

    def text_for(self, reader: Side | None) -> Text:
        about, to_side, to_other = self.words
        if reader is None:
            return about
        return (to_side if reader == self.side else to_other) or about
