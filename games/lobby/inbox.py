"""Tells each player's lobby sockets of the challenges to them."""

from games.core.present import state_for
from games.core.replies import Inbox
from games.core.state import GameState
from games.infra import bus, database, tasks
from games.live import watchers
from games.live.watchers import Watcher, encode
from games.lobby.listing import challenges_to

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


@bus.on("inbox")
async def _on_inbox(user_id: int) -> None:
    for watcher in watchers.by_user.get(user_id, set()) & listening:
        tasks.spawn(send(watcher))
