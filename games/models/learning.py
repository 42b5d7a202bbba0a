from django.db import models

from accounts.models import User
from games.engine.learner import Entry, Table
from games.models.game import Game


class Learner(models.Model):
    """One player's own Learner: its values, and its record against that player."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    values = models.JSONField(default=dict, help_text="Board: [value, times tried]")
    curve = models.JSONField(default=list, help_text="[games, safety, whether by self-play]")
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    practice_games = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Learner of {self.user}"

    @property
    def table(self) -> Table:
        return {key: Entry(*entry) for key, entry in self.values.items()}

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses + self.practice_games


class AdaptiveStep(models.Model):
    """Where Adaptive stands with one player on one board."""

    user = models.ForeignKey(User, models.CASCADE, "+", db_index=False)
    board = models.CharField(max_length=30, help_text="Variant, size and win length")
    step = models.PositiveSmallIntegerField()
    last_result = models.SmallIntegerField(default=0, help_text="The player's: 1, 0 or -1")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "board"], name="one_step_a_board")]

    def __str__(self) -> str:
        return f"step {self.step} on {self.board}"


class Review(models.Model):
    """The search's judgement of a finished game's positions, last first, as far as it has got."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    judgements = models.JSONField(default=list)
    claimed_until = models.FloatField(default=0, help_text="Until then, a process is working on it")

    def __str__(self) -> str:
        return f"review of {self.game_id}"
