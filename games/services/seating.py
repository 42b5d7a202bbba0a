"""Putting two people at one board, and settling whether their game is rated."""

import random
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts import limits
from accounts.models import User
from games.engine import rating_pool
from games.lobby.listing import either_blocks, open_online_games
from games.models import Game, Unrated
from games.records import ratings
from tictactoe.refusal import Refusal

RATED_GAMES_A_DAY = 10


def propose_rating(game: Game, host: User, *, casual: bool) -> None:
    """Mark the game as rated, unless something known before the opponent comes forbids it."""
    pool = rating_pool(game.rules)
    if pool is None:
        game.unrated = Unrated.BOARD if game.rules.kind.rating_pools else Unrated.VARIANT
    elif casual:
        game.unrated = Unrated.CASUAL
    elif host.is_guest:
        game.unrated = Unrated.GUEST
    else:
        game.pool = pool


def seat_pair(game: Game, x: User, o: User, *, by_lot: bool) -> None:
    """`by_lot` draws the sides anew if the game turns out rated."""
    if game.pool and (why := _why_unrated(x, o)):
        game.pool, game.unrated = "", why
    if game.pool:
        if by_lot and random.getrandbits(1):
            x, o = o, x
        known = ratings.ratings_of([x.pk, o.pk], game.pool)
        game.x_rating, game.o_rating = known[x.pk], known[o.pk]
    game.x_player, game.o_player = x, o


def check_may_meet(one: User, other: User) -> None:
    if not (one.is_active and other.is_active) or either_blocks(one, other):
        raise Refusal("blocked", "You cannot play this player.", 403)


def check_room_for_game(user: User) -> None:
    limits.check_count(limits.OPEN_GAMES, len(open_online_games(user).values_list("pk")))


def _why_unrated(x: User, o: User) -> Unrated | None:
    if x.is_guest or o.is_guest:
        return Unrated.GUEST
    # Locked, so that two games starting at once cannot both take the pair's last place.
    list(
        User.objects.filter(pk__in=[x.pk, o.pk])
        .order_by("pk")
        .select_for_update(no_key=True)
        .values("pk")
    )
    today = Game.objects.filter(
        Q(x_player=x, o_player=o) | Q(x_player=o, o_player=x),
        created_at__gt=timezone.now() - timedelta(days=1),
    )
    return Unrated.PAIR if today.exclude(pool="").count() >= RATED_GAMES_A_DAY else None
