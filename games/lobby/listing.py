"""The games that the lobby and the inbox list."""

from django.db.models import Q, Window
from django.db.models.functions import Coalesce, RowNumber

from accounts.models import User
from games.core.loading import PLAYERS, games_with_players, open_online_games, states_of
from games.core.state import GameState
from games.models import Game

SHOWN = 12


def your_turn(user: User) -> list[GameState]:
    states = states_of(open_online_games(user).select_related(*PLAYERS).order_by("created_at"))
    return [state for state in states if state.turn in state.game.seats_of(user.pk)]


def challenges_to(user: User) -> list[GameState]:
    return _newest(challenged=user, ended_at=None)


def open_challenges() -> list[GameState]:
    return _newest(status="waiting", listed=True)


def live_games() -> list[GameState]:
    return _newest(status="playing", listed=True)


def _newest(**filters: object) -> list[GameState]:
    """Each player's newest comes before anyone's second, so that nobody can fill the list."""
    banned = Q(x_player__is_active=False) | Q(o_player__is_active=False)
    nth = Window(RowNumber(), partition_by=Coalesce("x_player", "o_player"), order_by="-created_at")
    games = Game.objects.filter(**filters).exclude(banned).alias(nth=nth)
    shown = games.order_by("nth", "-created_at").values("pk")[:SHOWN]
    return states_of(games_with_players().filter(pk__in=shown).order_by("-created_at"))
