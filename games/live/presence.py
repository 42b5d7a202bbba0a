"""Who is on the site, and at which game.

Each process knows its own sockets and sends the others a full list, again and again.
So nothing rests on a goodbye, which a killed process never says.
"""

import time

from games.core.deadlines import CLAIM_AFTER, is_claimable, is_timed_online
from games.core.replies import Presence
from games.core.state import GameState
from games.engine import SIDES, Side
from games.infra import bus, site_time
from games.live import watchers
from games.live.rooms import Room, presence_due, rooms

Viewers = dict[str, list[int | None]]

_viewers_elsewhere: dict[str, Viewers] = {}
_online_elsewhere: dict[str, dict[int, str]] = {}
_last_seen: dict[tuple[str, int | None], float] = {}


def online() -> dict[int, str]:
    """Names by user id. Safe to call from any thread."""
    names = _online_here()
    for elsewhere in list(_online_elsewhere.values()):
        names.update(elsewhere)
    return names


def came_or_went(game_id: str, user_id: int | None) -> None:
    """The room hears of it with the next `announce`."""
    _last_seen[game_id, user_id] = time.monotonic()
    presence_due.add(game_id)


@bus.on("seen")
async def _on_seen(game_id: str, user_id: int) -> None:
    came_or_went(game_id, user_id)


async def seen(state: GameState, user_id: int | None) -> None:
    """A player without a socket stays present by calling the API."""
    if is_timed_online(state) and state.game.seats_of(user_id):
        await bus.tell_all("seen", state.game.id, user_id)


def claim_in(state: GameState, side: Side) -> float | None:
    """Seconds until the game can be claimed from `side`, or None if that is not coming."""
    if state.started_at is None or not is_claimable(state):
        return None
    player = state.game.x_player_id if side == "X" else state.game.o_player_id
    if player and player in _viewers(state.game.id):
        return None
    gone_for = min(
        time.monotonic() - _last_seen.get((state.game.id, player), float("-inf")),
        site_time.now() - state.started_at,
        bus.hearing_for(),  # nobody counts as gone while we could not have heard of them
    )
    return max(0.0, CLAIM_AFTER - gone_for)


def report(state: GameState) -> Presence:
    game, viewers = state.game, _viewers(state.game.id)
    seats = [game.seats_of(viewer) for viewer in viewers]
    claims = [seconds for side in SIDES if (seconds := claim_in(state, side)) is not None]
    return {
        "type": "presence",
        "X": ("X",) in seats,
        "O": ("O",) in seats,
        "spectators": seats.count(()),
        "claim_in": round(min(claims), 1) if claims else None,
    }


async def announce() -> None:
    due = [rooms[game_id] for game_id in presence_due if game_id in rooms]
    presence_due.clear()
    for room in due:
        if room.watchers and room.state.game.is_online:
            await _announce(room)


def share() -> None:
    """Send our list to the other processes, and drop what has gone stale."""
    peers = bus.peers()
    if peers:
        here = {game_id: _viewers_here(game_id) for game_id in rooms if rooms[game_id].watchers}
        bus.tell_others("presence", bus.PROCESS, here, list(_online_here().items()))
    for process in _viewers_elsewhere.keys() - peers:
        _note_changes(_viewers_elsewhere.pop(process), {})
        del _online_elsewhere[process]
    long_ago = time.monotonic() - 2 * CLAIM_AFTER
    for key in [key for key, at in _last_seen.items() if at < long_ago]:
        del _last_seen[key]


@bus.on("presence")
async def _on_presence(process: str, viewers: Viewers, names: list[tuple[int, str]]) -> None:
    _note_changes(_viewers_elsewhere.get(process, {}), viewers)
    _viewers_elsewhere[process], _online_elsewhere[process] = viewers, dict(names)


def _note_changes(before: Viewers, after: Viewers) -> None:
    for game_id in before.keys() | after.keys():
        if before.get(game_id) != after.get(game_id):
            for viewer in {*before.get(game_id, ()), *after.get(game_id, ())}:
                came_or_went(game_id, viewer)


async def _announce(room: Room) -> None:
    message = report(room.state)
    text = watchers.encode(message)
    for watcher in list(room.watchers):
        await watcher.send(text)


def _viewers(game_id: str) -> list[int | None]:
    viewers = _viewers_here(game_id)
    for elsewhere in _viewers_elsewhere.values():
        viewers += elsewhere.get(game_id, ())
    return viewers


def _viewers_here(game_id: str) -> list[int | None]:
    room = rooms.get(game_id)
    return [watcher.user_id for watcher in room.watchers] if room else []


def _online_here() -> dict[int, str]:
    users = [watcher.user for watcher in list(watchers.everyone)]
    return {user.pk: user.username for user in users if user}
