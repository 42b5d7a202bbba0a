from django.db import models
from django.db.models.lookups import GreaterThanOrEqual
from django.utils.translation import gettext_lazy as _

from accounts.models import User

START_RATING = 1500
START_SIGMA = 333.0
PROVISIONAL_GAMES = 10
_BELOW_ANY_RATING = 100_000
GAMES = models.F("wins") + models.F("draws") + models.F("losses")


class Pool(models.TextChoices):
    SMALL = "3x3", "3×3"
    LARGE = "large", _("Large boards")
    ULTIMATE = "ultimate", _("Ultimate")
    LADDER = "ladder", _("Ladder")


class Results(models.Model):
    wins = models.IntegerField(default=0)
    draws = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def percent(self) -> int:
        """The share of the points that were at stake, a draw being half a win."""
        return round(100 * (self.wins + self.draws / 2) / self.games) if self.games else 0


class Score(Results):
    """A player's row in one leaderboard. On the ladder it holds points, and rungs won and drawn."""

    user = models.ForeignKey(User, models.CASCADE, "+", db_index=False)
    pool = models.CharField(max_length=10, choices=Pool)
    mu = models.FloatField(_("rating or points"), default=START_RATING)
    sigma = models.FloatField(_("uncertainty"), default=START_SIGMA)
    curve = models.JSONField(default=list, help_text="[Unix time, rating] pairs, oldest first")
    # One number to sort by, so that a rank is a count over one range of one index.
    standing = models.GeneratedField(
        expression=models.Case(
            models.When(pool=Pool.LADDER.value, then="mu"),
            models.When(GreaterThanOrEqual(GAMES, PROVISIONAL_GAMES), then="mu"),
            default=models.F("mu") - _BELOW_ANY_RATING,
        ),
        output_field=models.FloatField(),
        db_persist=True,
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "pool"], name="one_score_a_pool")]
        indexes = [models.Index(fields=["pool", "-standing", "id"], name="score_by_standing")]

    def __str__(self) -> str:
        return f"{self.user} in {self.get_pool_display()}"

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.pool != Pool.LADDER and self.games < PROVISIONAL_GAMES


class Topic(models.TextChoices):
    """What a statistic counts. The comments give an example of its key."""

    ALL = "all"  # no key
    BOARD = "board"  # classic/5/4
    OPPONENT = "opponent"  # hard
    SIDE = "side"  # X
    FIRST_MOVE = "opening", "Opening"  # classic/5/4:X:12, the player's first mark
    RUNG = "rung"  # classic/5/4:hard, without undo or hints
    RIVAL = "rival"  # the other account's id


class Statistic(Results):
    """A running count of one player's results, so that no page has to read all their games."""

    user = models.ForeignKey(User, models.CASCADE, "+", db_index=False)
    topic = models.CharField(max_length=8, choices=Topic)
    key = models.CharField(max_length=40)
    # Wins in a row. Only those of the topic ALL are put right after a game is voided or moved.
    streak = models.IntegerField(default=0)
    best_streak = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "topic", "key"], name="one_statistic")
        ]
        indexes = [
            models.Index(
                models.F("user"),
                GAMES.desc(),
                condition=models.Q(topic="rival"),
                name="rivals_by_games",
            )
        ]

    def __str__(self) -> str:
        return f"{self.topic} {self.key}"


class KeptSide(models.Model):
    """A player who called off a rated game has the same side in their next one."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    side = models.CharField(max_length=1)

    def __str__(self) -> str:
        return f"{self.user} keeps {self.side}"
