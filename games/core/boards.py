"""A board as records know it: the rules without their options and seed."""

from functools import cache
from typing import NamedTuple, Self

from games.engine import VARIANTS, Rules
from games.engine.position import CLASSIC
from games.models import Game


class Board(NamedTuple):
    variant: str
    size: int
    win_length: int

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.variant, game.size, game.win_length)

    @classmethod
    def from_key(cls, key: str) -> Self:
        variant, size, win_length = key.split("/")
        return cls(variant, int(size), int(win_length))

    @property
    def key(self) -> str:
        return f"{self.variant}/{self.size}/{self.win_length}"

    @property
    def rules(self) -> Rules:
        return _rules(self)

    @property
    def title(self) -> str:
        """Such as "9×9, 5 in a row" or "Decay 3×3", leaving out what there is no choice of."""
        kind = VARIANTS[self.variant]
        if len(kind.sizes) == 1:
            return kind.title
        title = f"{self.size}×{self.size}"
        if len(kind.win_lengths(self.size)) > 1:
            title += f", {self.win_length} in a row"
        return title if self.variant == CLASSIC.variant else f"{kind.title} {title}"


@cache
def _rules(board: Board) -> Rules:
    return Rules(board.size, board.win_length, board.variant)
