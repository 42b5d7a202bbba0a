"""A board as records know it: the rules without their options and seed."""

from functools import cache
from typing import NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.wording import translated
from games.engine import VARIANTS, Rules
from games.engine.position import CLASSIC
from games.models import Game
from games.models.opponent import LEVELS


class Board(NamedTuple):
    variant: str
    size: int
    win_length: int

    @classmethod
    def of(cls, played: Game | Rules) -> Self:
        return cls(played.variant, played.size, played.win_length)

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
    def heading(self) -> str:
        """Such as "Classic 9×9", for above the board, where the goal is stated beside it."""
        if len(self.rules.kind.sizes) == 1:
            return self.title
        return self._after_variant(square(self.size))

    @property
    def title(self) -> str:
        """Such as "9×9, 5 in a row" or "Decay 3×3", leaving out what there is no choice of."""
        kind = VARIANTS.get(self.variant)
        if kind is None:  # only in a damaged game
            return self.key
        if len(kind.sizes) == 1:
            return translated(kind.title)
        title = square(self.size)
        if len(kind.win_lengths(self.size)) > 1:
            line = ngettext("{size}, {count} in a row", "{size}, {count} in a row", self.win_length)
            title = line.format(size=title, count=self.win_length)
        return title if self.variant == CLASSIC.variant else self._after_variant(title)

    def _after_variant(self, board: str) -> str:
        return _("{variant} {board}").format(variant=translated(self.rules.kind.title), board=board)


# Each with its rating pool and its weight. The ladder is played on these too.
RATED_BOARDS = {
    Board(variant, *shape): rated
    for variant, kind in VARIANTS.items()
    for shape, rated in kind.rated_boards.items()
}


def square(size: int) -> str:
    return f"{size}×{size}"


def on_ladder(game: Game) -> bool:
    """Whether this game counts on the ladder, or still can."""
    fair = game.scored and game.allows_rating and not (game.assisted or game.voided or game.opening)
    return fair and game.opponent in LEVELS and Board.of(game) in RATED_BOARDS


@cache
def _rules(board: Board) -> Rules:
    return Rules(board.size, board.win_length, board.variant)
