"""The one way a game changes: fold a row, append it, and only then tell everyone."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any

from django.db.models import F

from accounts.models import User
from games.core.deadlines import next_deadline
from games.core.state import GameState, advance, replay
from games.engine import IllegalMove
from games.infra import bus, site_time, write_queue
from games.live import rooms
from games.models import Game, Move
from games.play.ending import record_ending
from tictactoe.refusal import Refusal

ATTEMPTS = 5


async def commit(
    state: GameState,
    kind: str,
    *,
    by: User | None = None,
    also: Callable[[], Game] | None = None,
    **fields: Any,
) -> GameState:
    """`also` changes the game's own row in the same transaction, and returns it."""
    row, after = next_row(state, kind, **fields)
    if after.result:
        also = partial(record_ending, after)
    if game := await write_queue.append(row, also, by=by):
        after = after._replace(game=game)
    elif latest := rooms.cached(row.game_id):  # the game's own row may have changed meanwhile
        after = after._replace(game=latest.game)
    if by:
        rooms.remember(after)
    await rooms.appended(after, row)
    if state.game.challenged_id and state.started_at is None:
        await bus.tell_all("inbox", state.game.challenged_id)
    return after


async def amend(state: GameState, change: Callable[[], object], *, by: User) -> GameState:
    """Make a change that is not a row of the log, such as an offer, and tell everyone."""

    def write() -> None:
        Game.objects.filter(pk=state.game.id).update(revision=F("revision") + 1)
        change()

    await write_queue.write(write, by=by)
    return await rooms.amended(state.game.id)


async def on_latest(game_id: str, change: Callable[[GameState], Awaitable[GameState]]) -> GameState:
    """Try `change` on the cached state, which may be behind, and then on the stored one."""
    await site_time.checked()
    if state := rooms.cached(game_id):
        try:
            return await change(state)
        except (write_queue.AccessChanged, write_queue.Unavailable):
            raise
        except (Refusal, write_queue.Conflict):
            pass
    for _ in range(ATTEMPTS):
        try:
            return await change(await rooms.load(game_id))
        except write_queue.Conflict:
            continue
    raise Refusal("busy", "The game kept changing. Try again.", 409)


def next_row(state: GameState, kind: str, **fields: Any) -> tuple[Move, GameState]:
    row = Move(
        game_id=state.game.id, version=state.version + 1, kind=kind, at=site_time.now(), **fields
    )
    try:
        after = advance(state, row)
    except IllegalMove as error:
        raise Refusal(error.code, error.message) from None
    if deadline := next_deadline(after):
        row.due = deadline.at
    return row, after


def save_new(game: Game, history: Iterable[dict[str, Any]] = ()) -> GameState:
    """Store a game with its first rows. Nobody can be watching it yet."""
    state, rows = replay(game, []), []
    for fields in [{"kind": "open"}, *history]:
        row, state = next_row(state, **fields)
        rows.append(row)
    game.status = state.status
    game.save(force_insert=True)
    Move.objects.bulk_create(rows)
    return state
