import base64
import secrets

from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine import Rules, Side
from games.models.opponent import Opponent

RATED = ~models.Q(pool="")
OPEN = models.Q(ended_at=None)


def new_id() -> str:
    # The link is the only key to a private game: 14 characters hold 70 bits.
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()[:14]


def new_seed() -> int:
    return secrets.randbits(63)


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", _("Playing")
    OVER = "over", _("Over")


class Source(models.TextChoices):
    """How a game came about."""

    ALONE = "alone", _("Started by one player")
    INVITE = "invite", _("Invite")
    CHALLENGE = "challenge", _("Challenge")
    QUICK_MATCH = "quick_match", _("Quick match")
    REMATCH = "rematch", _("Rematch")
    FORK = "fork", _("Played on from another game")


class Unrated(models.TextChoices):
    """Why an online game is not rated, as the page says it."""

    CASUAL = "casual", _("The host chose a casual game.")
    VARIANT = "variant", _("Fun modes are not rated.")
    BOARD = "board", _("This board is not one of the rated ones.")
    GUEST = "guest", _("Rated games need two accounts, and a guest is playing.")
    PAIR = "pair", _("These two players have had their rated games for today.")
    ABORTED = "aborted", _("The game was called off.")
    VOIDED = "voided", _("An admin has voided this game.")


class Game(models.Model):
    """Who plays, and by what rules. What happens in the game is in its log of `Move` rows."""

    id = models.CharField(primary_key=True, max_length=14, default=new_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    opponent = models.CharField(max_length=10, choices=Opponent)
    # An empty seat is the computer's, not yet taken, or that of a deleted player.
    x_player = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True, db_index=False)
    o_player = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True, db_index=False)
    computer_side = models.CharField(max_length=1, blank=True)
    step = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Adaptive's strength")
    next_step = models.PositiveSmallIntegerField(null=True, blank=True)  # after this game
    sides_by_lot = models.BooleanField(default=False)  # in this game and in each that follows

    source = models.CharField(
        max_length=20, choices=Source, blank=True, help_text=_("Empty where it was not recorded")
    )
    # What the source allows, so that play need not know the sources.
    allows_abort = models.BooleanField(default=True)
    allows_takeback = models.BooleanField(default=True)  # and undo
    allows_rematch = models.BooleanField(default=True)
    allows_help = models.BooleanField(default=True)
    allows_rating = models.BooleanField(default=True)

    size = models.PositiveSmallIntegerField()
    win_length = models.PositiveSmallIntegerField()
    variant = models.CharField(max_length=20, default="classic")
    options = models.JSONField(default=dict, blank=True)
    seed = models.BigIntegerField(default=new_seed)
    opening = models.JSONField(null=True, blank=True)  # a set position: see core/openings.py
    clock_initial = models.PositiveSmallIntegerField(null=True, blank=True)
    clock_increment = models.PositiveSmallIntegerField(default=0)
    # Whether going back also puts the clocks back. It is off in games that were played without.
    rewinds_clocks = models.BooleanField(default=True)
    # When each player came back after each outage, in site time.
    x_back_at = models.JSONField(default=list, blank=True)
    o_back_at = models.JSONField(default=list, blank=True)

    code = models.CharField(max_length=6, null=True, blank=True, unique=True)
    listed = models.BooleanField(default=False, help_text="Shown in the lobby")
    challenged = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True)

    previous = models.OneToOneField(
        "self", models.SET_NULL, related_name="next", null=True, blank=True
    )
    tally_x = models.PositiveIntegerField(default=0)
    tally_draw = models.PositiveIntegerField(default=0)
    tally_o = models.PositiveIntegerField(default=0)

    pool = models.CharField(max_length=10, blank=True, help_text=_("The rating at stake, if any"))
    unrated = models.CharField(max_length=10, blank=True, choices=Unrated)
    x_rating = models.SmallIntegerField(null=True, blank=True)
    o_rating = models.SmallIntegerField(null=True, blank=True)
    x_change = models.SmallIntegerField(null=True, blank=True)
    o_change = models.SmallIntegerField(null=True, blank=True)
    scored = models.BooleanField(default=True, help_text=_("Off if carried on or called off"))
    assisted = models.BooleanField(default=False, help_text=_("Played with undo or hints"))
    voided = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0, help_text="Counts changes outside the log")

    # These follow from the log. They are written as the game starts and ends, for lists.
    status = models.CharField(max_length=7, choices=Status, default=Status.PLAYING)
    winner = models.CharField(max_length=1, blank=True)
    reason = models.CharField(max_length=20, blank=True)
    board = models.CharField(max_length=81, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["x_player", "-created_at"], name="game_by_x"),
            models.Index(fields=["o_player", "-created_at"], name="game_by_o"),
            models.Index(fields=["status", "listed", "-created_at"], name="game_by_status"),
            models.Index(fields=["-created_at"], name="game_by_age"),
            models.Index(fields=["x_player", "ended_at"], condition=OPEN, name="open_by_x"),
            models.Index(fields=["o_player", "ended_at"], condition=OPEN, name="open_by_o"),
            models.Index(fields=["x_player", "-created_at"], condition=RATED, name="rated_by_x"),
            models.Index(fields=["o_player", "-created_at"], condition=RATED, name="rated_by_o"),
            models.Index(fields=["-created_at"], condition=models.Q(voided=True), name="voided"),
            # For the admin's filters. As expressions, these never tempt a player's query.
            *[
                models.Index(Lower(field), models.F("created_at").desc(), name=f"game_by_{field}")
                for field in ("opponent", "variant", "pool")
            ],
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def rules(self) -> Rules:
        return Rules(self.size, self.win_length, self.variant, self.options, self.seed)

    @property
    def is_online(self) -> bool:
        return self.opponent == Opponent.FRIEND

    @property
    def is_rated(self) -> bool:
        return bool(self.pool) and not self.voided

    @property
    def involved(self) -> tuple[int | None, ...]:
        """The users who see this game differently from an onlooker."""
        return (self.x_player_id, self.o_player_id, self.challenged_id)

    @property
    def people(self) -> list[User]:
        """The users who hold the seats, X first."""
        return [user for user in (self.x_player, self.o_player) if user]

    def player(self, side: Side) -> User | None:
        return self.x_player if side == "X" else self.o_player

    def swap_sides(self) -> None:
        """Before the first move. Each player's rating and wins go with them."""
        self.x_player, self.o_player = self.o_player, self.x_player
        self.x_rating, self.o_rating = self.o_rating, self.x_rating
        self.tally_x, self.tally_o = self.tally_o, self.tally_x

    def seats_of(self, user_id: int | None) -> tuple[Side, ...]:
        if user_id is None:
            return ()
        if user_id == self.x_player_id:
            return ("X", "O") if user_id == self.o_player_id else ("X",)
        return ("O",) if user_id == self.o_player_id else ()


def played_by(user: User) -> models.Q:
    return models.Q(x_player=user) | models.Q(o_player=user)
