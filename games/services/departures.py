"""What becomes of games when their player turns into an account, or is deleted."""

from collections.abc import Mapping
from functools import partial

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games.engine import Side
from games.live import bus
from games.models import Block, Game, played_by
from games.services import rows
from games.state import GameState


def adopt_games(*, guest: User, user: User) -> None:
    # In games between the two, the guest's seat is left to go empty: nobody plays themselves.
    mutual = Game.objects.filter(
        played_by(guest) & (played_by(user) | Q(challenged=user))
        | played_by(user) & Q(challenged=guest)
    )
    called_off = dict.fromkeys(mutual.filter(ended_at=None).values_list("pk", flat=True))
    moved = Game.objects.exclude(pk__in=list(mutual.values_list("pk", flat=True)))
    _leave_afterwards(called_off)
    for seat in ("x_player", "o_player", "challenged"):
        moved.filter(**{seat: guest}).update(**{seat: user})

    blocks = Block.objects.filter(Q(blocker=guest) | Q(blocked=guest))
    for pair in blocks.values_list("blocker", "blocked"):
        blocker, blocked = (user.pk if pk == guest.pk else pk for pk in pair)
        if blocker != blocked:
            Block.objects.get_or_create(blocker_id=blocker, blocked_id=blocked)


def release_games(*, user: User) -> None:
    """Games with another player stay, for that player. The rest go."""
    games = Game.objects.filter(played_by(user))
    others = Q(x_player__isnull=False) & Q(o_player__isnull=False) & Q(opponent="friend")
    challenged = list(
        games.filter(ended_at=None).exclude(challenged=None).values_list("challenged", flat=True)
    )
    games.exclude(others).delete()
    unfinished = Game.objects.filter(played_by(user) | Q(challenged=user), ended_at=None)
    sides = {game.pk: next(iter(game.seats_of(user.pk)), None) for game in unfinished}
    _leave_afterwards(sides)
    for user_id in challenged:
        transaction.on_commit(partial(async_to_sync(bus.tell_all), "inbox", user_id))


async def leave_games(sides: Mapping[str, Side | None]) -> None:
    """End these games: by the given side's resignation if under way, else by calling them off."""
    for game_id, side in sides.items():
        await rows.on_latest(game_id, partial(_leave, side))


async def _leave(side: Side | None, state: GameState) -> GameState:
    if state.result:
        return state
    if side and state.under_way:
        return await rows.commit(state, "resign", seat=side)
    return await rows.commit(state, "aborted")


def _leave_afterwards(sides: Mapping[str, Side | None]) -> None:
    # The log's writer has its own connection, which must wait for this transaction to end.
    transaction.on_commit(lambda: async_to_sync(leave_games)(sides), robust=True)
