from typing import NamedTuple

from django.db import models
from django.utils import timezone

from games.models.game import Game


class Kind(models.TextChoices):
    OPEN = "open"
    JOIN = "join"
    # The engine's own actions.
    MOVE = "move"
    PASS = "pass"
    PEEK = "peek"
    CALL = "call"

    UNDO = "undo"
    REDO = "redo"
    # Endings. Each is also the game's `reason`. The row's seat is the loser, if there is one.
    RESIGN = "resign"
    TIMEOUT = "timeout"
    ABANDONED = "abandoned"
    AGREED = "agreed"
    BLOCKED = "blocked"
    # Ways to be called off. The row's seat is whoever did it, or failed to move.
    ABORTED = "aborted"
    WITHDRAWN = "withdrawn"
    DECLINED = "declined"
    LEFT = "left"
    EXPIRED = "expired"


class Move(models.Model):
    """One thing that happened in a game. Rows are only ever added."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=9, choices=Kind)
    seat = models.CharField(max_length=1, blank=True)
    cell = models.PositiveSmallIntegerField(null=True, blank=True)
    cheat = models.PositiveSmallIntegerField(null=True, blank=True)
    at = models.FloatField(help_text="Site time, which stands still while the site is down")
    lag = models.FloatField(default=0, help_text="Seconds of this turn that were not charged")
    due = models.FloatField(
        null=True, blank=True, db_index=True, help_text="When the server acts, if no row follows"
    )

    class Meta:
        constraints = [
            # This settles every race within a game, across processes too.
            models.UniqueConstraint(fields=["game", "version"], name="one_row_a_version")
        ]

    def __str__(self) -> str:
        return f"{self.game_id} #{self.version}"


class Row(NamedTuple):
    """A Move's columns, as play reads and writes them. It is far quicker to make than a model."""

    game_id: str
    version: int
    kind: str
    at: float
    seat: str = ""
    cell: int | None = None
    cheat: int | None = None
    lag: float = 0
    due: float | None = None


class Offer(models.Model):
    """Something that needs both sides and that one wants. It stands only at its own version."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="offers", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=12)
    seat = models.CharField(max_length=1)
    declined = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "version", "kind", "seat"], name="one_offer")
        ]

    def __str__(self) -> str:
        return f"{self.seat} offers {self.kind}"
