"""What becomes of games when their player turns into an account, or is banned or deleted."""

from contextlib import suppress

from django.db.models import F, Q

from accounts.models import User
from games.core.loading import Damaged, state_of
from games.infra.write_queue import Conflict, writes
from games.models import Game, Opponent, played_by
from games.play import commits
from games.play.forfeits import both_have_moved


@writes
def hold_games(*, user: User) -> None:
    """Wait for any of this player's games that is ending, and let no other end meanwhile."""
    games = Game.objects.filter(played_by(user), ended_at=None).order_by("pk")
    list(games.select_for_update(no_key=True).values("pk"))


@writes
def leave_games(*, user: User) -> None:
    """So that no opponent waits for a player who cannot come back."""
    for game in Game.objects.filter(played_by(user) | Q(challenged=user), ended_at=None):
        if game.is_online:
            _leave(game, user)


@writes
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


@writes
def release_games(*, user: User) -> None:
    """Games with another player stay, for that player. The rest go."""
    leave_games(user=user)
    shared = Q(opponent=Opponent.FRIEND, x_player__isnull=False, o_player__isnull=False)
    Game.objects.filter(played_by(user)).exclude(shared).delete()


@writes
def _leave(game: Game, user: User, *, resign: bool = True) -> None:
    """End a game in the caller's transaction, while its players still exist to be scored."""
    for _ in range(commits.ATTEMPTS):
        try:
            state = state_of(game.id)
        except Damaged:  # no row can follow from it
            return
        if state.result:
            return
        with suppress(Conflict):  # a move came first
            if resign and state.turn and (both_have_moved(state) or not state.game.allows_abort):
                commits.commit_here(state, "resign", seat=state.side_of(user.pk))
            else:
                commits.commit_here(state, "left")
