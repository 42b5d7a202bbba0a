"""Quick match. Requests wait in the database, so any process can pair them."""

import random
import time
from collections.abc import Collection, Iterator
from itertools import groupby

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.schemas import QuickMatch, Setup
from games.engine import rating_pool
from games.infra.write_queue import writes
from games.models import Block, Pool, Seek, Source
from games.play import start
from games.records import ratings
from tictactoe.refusal import Refusal

# The widest rating gap that is paired at once, and how fast that grows with each second of waiting.
FIRST_GAP, GAP_A_SECOND = 150, 60
# A request that its process has not vouched for in this long belongs to someone who has left.
FRESH = 2.0
NEIGHBOURS = 8


@writes
def seek(*, user: User, setup: Setup, casual: bool = False) -> int:
    """Replaces any earlier request by this player."""
    if user.is_bot or user.acts_as_bot:
        raise Refusal(
            "bot", _("Quick match is for people. Bots play by challenge or by link."), 403
        )
    rules = setup.rules()
    start.check_room_for_game(user)
    # Written out in full, so that equal setups are equal as text.
    full = QuickMatch(
        type="seek",
        # Where no game could be rated, asking for a casual one must not keep players apart.
        rated=False if casual and rating_pool(rules) else None,
        size=rules.size,
        win_length=rules.win_length,
        variant=rules.variant,
        options=dict(rules.options),
        clock=setup.clock,
    )
    rating = ratings.ratings_of([user.pk], rating_pool(rules) or Pool.LARGE)[user.pk]
    Seek.objects.filter(user=user).delete()
    now = time.time()
    return Seek.objects.create(
        user=user, setup=full.model_dump_json(), rating=rating, since=now, heard_at=now
    ).pk


@writes
def withdraw(*, seek_id: int) -> str | None:
    """Returns the game, if the request had been paired already."""
    request = Seek.objects.select_for_update().filter(pk=seek_id).first()
    if request is None:
        return None
    request.delete()
    return request.game_id


@writes
def pair_up(*, own: Collection[int], present: Collection[int]) -> dict[int, str | None]:
    """Vouch for this process's `present` requests, and pair all that can be paired.

    Returns the game of each of its `own` requests, None for those that wait on.
    """
    now = time.time()
    Seek.objects.filter(pk__in=present).update(heard_at=now)
    waiting = Seek.objects.filter(game=None, heard_at__gt=now - FRESH, user__is_active=True)
    waiting = waiting.exclude(pk__in=set(own) - set(present)).select_related("user")
    paired: set[Seek] = set()
    for one, other in _candidates(list(waiting.order_by("setup", "rating")), now):
        if one not in paired and other not in paired and _start(one, other):
            paired |= {one, other}
    games: dict[int, str | None] = dict(Seek.objects.filter(pk__in=own).values_list("pk", "game"))
    Seek.objects.filter(pk__in=[pk for pk, game in games.items() if game]).delete()
    return games


@writes
def clear_abandoned() -> None:
    Seek.objects.filter(heard_at__lt=time.time() - 3600).delete()


def _candidates(requests: list[Seek], now: float) -> list[tuple[Seek, Seek]]:
    """Pairs that may play, nearest in rating first."""
    users = [request.user_id for request in requests]
    blocks = Block.objects.filter(blocker__in=users, blocked__in=users)
    blocked = {frozenset(pair) for pair in blocks.values_list("blocker", "blocked")}
    pairs = [
        (one, other)
        for one, other in _neighbours(requests)
        if other.rating - one.rating
        <= FIRST_GAP + GAP_A_SECOND * (now - min(one.since, other.since))
        and frozenset((one.user_id, other.user_id)) not in blocked
    ]
    return sorted(
        pairs, key=lambda pair: (pair[1].rating - pair[0].rating, min(s.since for s in pair))
    )


def _neighbours(requests: list[Seek]) -> Iterator[tuple[Seek, Seek]]:
    for _setup, group in groupby(requests, key=lambda request: request.setup):
        alike = list(group)
        for index, one in enumerate(alike):
            for other in alike[index + 1 : index + 1 + NEIGHBOURS]:
                yield one, other


@transaction.atomic
def _start(one: Seek, other: Seek) -> bool:
    setup = QuickMatch.model_validate_json(one.setup)
    rated = setup.rated is not False
    game = start.new_game(setup, Source.QUICK_MATCH, listed=True, allows_rating=rated)
    # The claim: it takes both requests only if no other process has taken or removed either.
    if Seek.objects.filter(pk__in=[one.pk, other.pk], game=None).update(game=game.pk) != 2:
        transaction.set_rollback(True)
        return False
    x, o = random.sample([one.user, other.user], 2)
    try:
        start.start_game(game, x, o)
    except Refusal:  # these two may not meet, which must not hold up the others
        transaction.set_rollback(True)
        return False
    return True
