"""What becomes of games when their player turns into an account, or is deleted."""

from contextlib import suppress
from functools import partial

from asgiref.sync import async_to_sync
from django.db import IntegrityError, transaction
from django.db.models import F, Q

from accounts.models import User
from games.core.loading import state_of
from games.infra import bus
from games.models import Block, Game, played_by
from games.play import commits
from games.play.ending import record_ending


def adopt_games(*, guest: User, user: User) -> None:
    # In games between the two, the guest's seat is left to go empty: nobody plays themselves.
    mutual = Game.objects.filter(
        played_by(guest) & (played_by(user) | Q(challenged=user))
        | played_by(user) & Q(challenged=guest)
    )
    for game in mutual.filter(ended_at=None):
        _leave(game, guest, resign=False)
    moved = Game.objects.exclude(pk__in=list(mutual.values_list("pk", flat=True)))
    for seat in ("x_player", "o_player", "challenged"):
        moved.filter(**{seat: guest}).update(**{seat: user}, revision=F("revision") + 1)

    blocks = Block.objects.filter(Q(blocker=guest) | Q(blocked=guest))
    for pair in blocks.values_list("blocker", "blocked"):
        blocker, blocked = (user.pk if pk == guest.pk else pk for pk in pair)
        if blocker != blocked:
            Block.objects.get_or_create(blocker_id=blocker, blocked_id=blocked)


def release_games(*, user: User) -> None:
    """Games with another player stay, for that player. The rest go."""
    for game in Game.objects.filter(played_by(user) | Q(challenged=user), ended_at=None):
        if game.is_online:
            _leave(game, user)
    shared = Q(opponent="friend", x_player__isnull=False, o_player__isnull=False)
    Game.objects.filter(played_by(user)).exclude(shared).delete()


def _leave(game: Game, user: User, *, resign: bool = True) -> None:
    """End a game in the caller's transaction, while its players still exist to be scored.

    Rooms hear of it with the news that the user's access was revoked.
    """
    for _ in range(commits.ATTEMPTS):
        if (state := state_of(game.id)).result:
            break
        if resign and state.under_way:
            row, after = commits.next_row(state, "resign", seat=state.side_of(user.pk))
        else:
            row, after = commits.next_row(state, "aborted")
        with suppress(IntegrityError), transaction.atomic():  # a move may have come first
            row.save()
            record_ending(after)
    if game.challenged_id:
        transaction.on_commit(partial(async_to_sync(bus.tell_all), "inbox", game.challenged_id))
