"""The games that the lobby and the inbox list."""

from django.db.models import Q

from accounts.models import User
from games.core.loading import PLAYERS, games_with_players, open_online_games, states_of
from games.core.state import GameState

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
    banned = Q(x_player__is_active=False) | Q(o_player__is_active=False)
    games = games_with_players().filter(**filters).exclude(banned)
    return states_of(games.order_by("-created_at")[:SHOWN])
