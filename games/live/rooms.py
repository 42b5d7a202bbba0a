"""The games in use on this process, each with its latest state and its open sockets."""

import time
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from games.core.deadlines import is_claimable
from games.core.loading import latest_editions, state_of
from games.core.present import state_for
from games.core.replies import Reacted
from games.core.state import GameState, advance
from games.engine import Side
from games.infra import bus, database, tasks
from games.live.watchers import Watcher, encode, send_each
from games.models import Row
from tictactoe.refusal import Refusal

# A room that has heard nothing for this long is checked against the database, or dropped if empty.
QUIET = 2.5


@dataclass(slots=True)
class Room:
    state: GameState
    watchers: set[Watcher] = field(default_factory=set)
    reacted_at: dict[Side, float] = field(default_factory=dict)
    checked_at: float = field(default_factory=time.monotonic)


rooms: dict[str, Room] = {}
# The games where who is present, or what follows from that, may have changed.
presence_due: set[str] = set()


def cached(game_id: str) -> GameState | None:
    room = rooms.get(game_id)
    return room.state if room else None


async def enter(game_id: str, watcher: Watcher) -> Room:
    state = cached(game_id) or await load(game_id)
    room = rooms.setdefault(state.game.id, Room(state))
    room.watchers.add(watcher)
    return room


def remember(state: GameState) -> None:
    """Keep a state that was just written, since the next request is likely to be about it."""
    rooms.setdefault(state.game.id, Room(state))


async def load(game_id: str) -> GameState:
    """Read a game afresh, and bring its room up to date if that was behind."""
    state = await database.read(state_of, game_id)
    await _show_if_newer(state)
    return state


async def appended(state: GameState, row: Row) -> None:
    """Announce a row that is now on disk, and the state that it led to."""
    await _show_if_newer(state)
    if row.kind == "join" or state.result:  # the game's own row changed too
        bus.tell_others("changed", row.game_id)
    else:
        bus.tell_others("row", *row)


async def amended(game_id: str) -> GameState:
    """Announce a change that is not in the log, such as an offer."""
    bus.tell_others("changed", game_id)
    return await load(game_id)


async def reload_everywhere(game_id: str) -> None:
    """Announce a change that was made without the game's state to hand, as by the admin."""
    await bus.tell_all("changed", game_id)


async def say(game_id: str, message: Reacted) -> None:
    """Send something that is not stored to everyone who is watching."""
    await bus.tell_all("say", game_id, message)


async def catch_up() -> None:
    """Make up for lost news."""
    now = time.monotonic()
    quiet = [room for room in rooms.values() if now - room.checked_at > QUIET]
    for room in quiet:
        room.checked_at = now
        if not room.watchers:
            del rooms[room.state.game.id]
    ids = [room.state.game.id for room in quiet if room.watchers]
    for start in range(0, len(ids), 500):
        editions = await database.read(latest_editions, ids[start : start + 500])
        for game_id, edition in editions.items():
            if (state := cached(game_id)) and state.edition < edition:
                await load(game_id)


async def _reload(game_id: str) -> GameState:
    state = await database.read(state_of, game_id)
    if room := rooms.get(game_id):
        if state.version < room.state.version:  # a move landed meanwhile
            return await _reload(game_id)
        await _show(room, state)
    return state


async def _show_if_newer(state: GameState) -> None:
    room = rooms.get(state.game.id)
    if room and state.edition > room.state.edition:
        await _show(room, state)


async def _show(room: Room, state: GameState) -> None:
    if state.status != room.state.status or is_claimable(state) != is_claimable(room.state):
        presence_due.add(state.game.id)
    room.state, room.checked_at = state, time.monotonic()
    await send_each(room.watchers, state.game.involved, partial(state_for, state))


@bus.on("row")
async def _on_row(game_id: str, version: int, *rest: Any) -> None:
    if (room := rooms.get(game_id)) is None:
        return
    if room.watchers and version == room.state.version + 1 and room.state.turn:
        await _show(room, advance(room.state, Row(game_id, version, *rest)))
    elif version > room.state.version:
        await _on_changed(game_id)


@bus.on("changed")
async def _on_changed(game_id: str) -> None:
    async def reload() -> None:
        try:
            await _reload(game_id)
        except Refusal:  # deleted
            for watcher in list(rooms[game_id].watchers if game_id in rooms else ()):
                await watcher.close(4404)

    if game_id in rooms and rooms[game_id].watchers:
        tasks.spawn(reload())
    else:
        rooms.pop(game_id, None)


@bus.on("access")
async def _on_access(user_id: int) -> None:
    """The user may have been renamed, banned, deleted or merged, or have blocked someone."""
    for game in [room.state.game for room in rooms.values()]:
        if user_id in game.involved:
            await _on_changed(game.id)


@bus.on("say")
async def _on_say(game_id: str, message: Reacted) -> None:
    if room := rooms.get(game_id):
        text = encode(message)
        for watcher in list(room.watchers):
            await watcher.send(text)
