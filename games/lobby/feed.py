"""Keeps the lobby's open pages up to date."""

from games.core.present import state_for
from games.core.replies import Lobby
from games.infra import database
from games.live import presence
from games.live.watchers import Watcher, send_each
from games.lobby.listing import live_games, open_challenges

NAMES_SHOWN = 60

# Each socket that watches the lobby, with a summary of what it was last sent.
watching: dict[Watcher, object] = {}


async def watch(watcher: Watcher) -> None:
    if watcher not in watching:
        watching[watcher] = None
        await refresh()


async def refresh() -> None:
    """One read serves every watcher, so the lobby costs the same however busy the site is."""
    if not watching:
        return
    challenges, games = await database.read(lambda: (open_challenges(), live_games()))
    names = sorted(presence.online().values(), key=str.lower)
    states = challenges + games

    def lobby_for(user_id: int | None, language: str) -> Lobby:
        return {
            "type": "lobby",
            "challenges": [state_for(state, user_id, language) for state in challenges],
            "games": [state_for(state, user_id, language) for state in games],
            "online": len(names),
            "players": names[:NAMES_SHOWN],
        }

    cards = [(s.game.id, s.edition, [user.username for user in s.game.people]) for s in states]
    summary = cards, len(names), names[:NAMES_SHOWN]
    behind = [watcher for watcher, sent in watching.items() if sent != summary]
    watching.update(dict.fromkeys(behind, summary))
    seated = {user_id for state in states for user_id in state.game.involved}
    await send_each(behind, seated, lobby_for)
