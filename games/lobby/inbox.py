"""Keeps lobby sockets up to date, with challenges to their player and with the lobby itself."""

from typing import Any

from games.core.present import state_for
from games.core.state import GameState
from games.infra import bus, database, tasks
from games.live import presence, watchers
from games.live.watchers import Watcher, encode
from games.lobby.listing import challenges_to, live_games, open_challenges

NAMES_SHOWN = 60

listening: set[Watcher] = set()
# Each socket that watches the lobby, with a summary of what it was last sent.
watching: dict[Watcher, object] = {}


async def send_inbox(watcher: Watcher) -> None:
    if watcher.user:
        states = await database.read(challenges_to, watcher.user)
        await watcher.send(encode({"type": "inbox", "challenges": _cards(states, watcher.user_id)}))


@bus.on("inbox")
async def _on_inbox(user_id: int) -> None:
    for watcher in watchers.by_user.get(user_id, set()) & listening:
        tasks.spawn(send_inbox(watcher))


async def refresh() -> None:
    """One read serves every watcher, so the lobby costs the same however busy the site is."""
    if not watching:
        return
    challenges, games = await database.read(lambda: (open_challenges(), live_games()))
    names = sorted(presence.online().values(), key=str.lower)
    states = challenges + games
    summary = (
        [(state.game.id, state.version) for state in states],
        len(names),
        names[:NAMES_SHOWN],
    )
    seated = {
        player for state in states for player in (state.game.x_player_id, state.game.o_player_id)
    }
    texts: dict[int | None, str] = {}
    for watcher in [watcher for watcher, sent in watching.items() if sent != summary]:
        viewer = watcher.user_id if watcher.user_id in seated else None
        if viewer not in texts:
            texts[viewer] = encode(
                {
                    "type": "lobby",
                    "challenges": _cards(challenges, viewer),
                    "games": _cards(games, viewer),
                    "online": len(names),
                    "players": names[:NAMES_SHOWN],
                }
            )
        if watcher in watching:
            watching[watcher] = summary
            await watcher.send(texts[viewer])


def _cards(states: list[GameState], viewer: int | None) -> list[Any]:
    return [state_for(state, viewer) for state in states]
