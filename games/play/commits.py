"""How a game changes: fold a row, append it, and only then tell everyone."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from accounts.limits import OverLimit
from accounts.models import User
from games.core import events
from games.core.deadlines import next_deadline
from games.core.holds import held
from games.core.state import GameState, advance, replay
from games.core.wording import refusal_of
from games.engine import IllegalMove
from games.infra import site_time, write_queue
from games.infra.write_queue import writes
from games.live import rooms
from games.models import Game, Row
from games.play.ending import record_ending
from tictactoe.refusal import Refusal

ATTEMPTS = 5
# A fresher state would not change these.
FINAL_REFUSALS = (write_queue.AccessChanged, write_queue.Unavailable, OverLimit)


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
    closing = []
    if not after.result and after.position is not state.position and after.position.is_blocked:
        blocked, after = next_row(after, "blocked")
        closing.append(blocked)
    work = partial(_end, after, also, closing) if after.result else also
    if game := await write_queue.append(row, work, by=by):
        after = after._replace(game=game)
    elif latest := rooms.cached(row.game_id):  # the game's own row may have changed meanwhile
        after = after._replace(game=latest.game)
    if by:
        rooms.remember(after)
    await _announce(state, after, row)
    return after


@writes
def commit_here(state: GameState, kind: str, **fields: Any) -> None:
    """As `commit`, for a row that must be part of a transaction that is already open."""
    row, after = next_row(state, kind, **fields)
    with transaction.atomic():
        write_queue.insert([row])
        if after.result:
            after = after._replace(game=record_ending(after))
    write_queue.after_commit(partial(_announce, state, after, row))


@writes
def save_new(game: Game, first_rows: Iterable[tuple[str, str]]) -> GameState:
    """Store a game with its first rows, each given as a kind and a seat."""
    state, rows = replay(game, []), []
    for kind, seat in first_rows:
        row, state = next_row(state, kind, seat=seat)
        rows.append(row)
    game.status = state.status
    game.save(force_insert=True)
    write_queue.insert(rows)
    write_queue.after_commit(partial(_announce, None, state, rows[-1]))
    return state


async def amend(state: GameState, change: Callable[[], object], *, by: User | None) -> GameState:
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
        except FINAL_REFUSALS:
            raise
        except (Refusal, write_queue.Conflict):
            pass
    for _attempt in range(ATTEMPTS):
        try:
            return await change(await rooms.load(game_id))
        except write_queue.Conflict:
            continue
    raise Refusal("busy", _("The game kept changing. Try again."), 409)


def next_row(
    state: GameState, kind: str, *, lag: float = 0, **fields: Any
) -> tuple[Row, GameState]:
    now = site_time.now()
    row = Row(state.game.id, state.version + 1, kind, now, lag=lag + held(state, now), **fields)
    try:
        after = advance(state, row)
    except IllegalMove as error:
        raise refusal_of(error) from None
    deadline = next_deadline(after)
    return row._replace(due=deadline.at) if deadline else row, after


@writes
def _end(state: GameState, also: Callable[[], Game] | None, closing: list[Row]) -> Game:
    if closing:
        write_queue.insert(closing)
    if also:
        also()
    return record_ending(state)


async def _announce(before: GameState | None, after: GameState, row: Row) -> None:
    if before:
        await rooms.appended(after, row)
    else:  # nobody can be watching it yet
        rooms.remember(after)
    await events.changed.publish(before, after)
