"""Tells each player's lobby sockets of the challenges to them."""

from functools import partial

from accounts.models import User
from games.core.present import state_for
from games.core.replies import Inbox
from games.core.state import GameState
from games.infra import bus, database, tasks
from games.infra.write_queue import after_commit, writes
from games.live import watchers
from games.live.watchers import Watcher, encode
from games.lobby.listing import challenges_to
from games.models import Game, played_by

listening: set[Watcher] = set()


async def send(watcher: Watcher) -> None:
    if watcher.user:
        states = await database.read(challenges_to, watcher.user)
        cards = [state_for(state, watcher.user_id, watcher.language) for state in states]
        await watcher.send(encode(Inbox(type="inbox", challenges=cards)))


async def follow_challenges(before: GameState | None, after: GameState) -> None:
    """Tell whoever has just been challenged, or has just stopped being."""
    state = before or after
    if state.game.challenged_id and state.started_at is None:
        await bus.tell_all("inbox", state.game.challenged_id)


@writes
def resend_challenges_by(host: User) -> None:
    """For when the host's name has changed."""
    waiting = Game.objects.filter(played_by(host), ended_at=None, challenged__isnull=False)
    for user_id in set(waiting.values_list("challenged", flat=True)):
        after_commit(partial(bus.tell_all, "inbox", user_id))


@bus.on("inbox")
async def _on_inbox(user_id: int) -> None:
    for watcher in watchers.by_user.get(user_id, set()) & listening:
        tasks.spawn(send(watcher))
