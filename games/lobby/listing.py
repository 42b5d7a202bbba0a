from django.db.models import Q, QuerySet

from accounts.models import User
from games.core.loading import PLAYERS, games_with_players, states_of
from games.core.state import GameState
from games.models import Block, Game, played_by

SHOWN = 12


def open_online_games(user: User) -> QuerySet[Game]:
    # Not `status__in`: the player's own indexes narrow this down better than the one on status.
    return Game.objects.filter(played_by(user), opponent="friend", ended_at=None)


def your_turn(user: User) -> list[GameState]:
    states = states_of(open_online_games(user).select_related(*PLAYERS).order_by("created_at"))
    return [state for state in states if state.turn in state.game.seats_of(user.pk)]


def challenges_to(user: User) -> list[GameState]:
    return _newest(challenged=user, ended_at=None)


def open_challenges() -> list[GameState]:
    return _newest(status="waiting", listed=True)


def live_games() -> list[GameState]:
    return _newest(status="playing", listed=True)


def has_blocked(user: User, other: User) -> bool:
    return Block.objects.filter(blocker=user, blocked=other).exists()


def either_blocks(one: User, other: User) -> bool:
    pair = (one, other)
    return Block.objects.filter(blocker__in=pair, blocked__in=pair).exists()


def blocked_by(user: User) -> list[User]:
    blocks = Block.objects.filter(blocker=user).select_related("blocked")
    return [block.blocked for block in blocks.order_by("blocked__username")]


def _newest(**filters: object) -> list[GameState]:
    banned = Q(x_player__is_active=False) | Q(o_player__is_active=False)
    games = games_with_players().filter(**filters).exclude(banned)
    return states_of(games.order_by("-created_at")[:SHOWN])
