"""Acting on deadlines. Any process may: the log lets only one of them through."""

from contextlib import suppress
from functools import partial

from games.core import events, holds
from games.core.deadlines import next_deadline
from games.core.loading import Damaged
from games.core.state import GameState
from games.infra import site_time, write_queue
from games.models import Game
from games.play import commits
from games.play.forfeits import forfeit, missed_turn


async def enforce_deadline(state: GameState) -> GameState:
    deadline, now = next_deadline(state), site_time.now()
    if deadline is None or deadline.at > now:
        return state
    if deadline.kind == "computer":
        await events.stalled.publish(state)
        return state
    if deadline.at + holds.held(state, now) > now:
        return state
    if state.turn is None:
        return await commits.commit(state, deadline.kind)
    if deadline.kind == "pass":
        kind, seat = missed_turn(state, state.turn)
    else:
        kind, seat = forfeit(state, deadline.kind, state.turn)
    return await commits.commit(state, kind, seat=seat)


async def settle(*, game_id: str) -> bool:
    """Returns False if only a hold has put the deadline off, so that it must be tried again."""
    try:
        state = await commits.on_latest(game_id, enforce_deadline)
    except Damaged:
        return True
    deadline = next_deadline(state)
    return deadline is None or deadline.kind == "computer" or deadline.at > site_time.now()


async def note_return(state: GameState, user_id: int | None) -> GameState:
    """This user is here. If their time has stood still since an outage, it runs again."""
    if sides := holds.awaited(state, user_id):
        back = {
            f"{side.lower()}_back_at": [*holds.returns_of(state, side), site_time.now()]
            for side in sides
        }
        with suppress(write_queue.Unavailable):  # then it stands still a little longer
            game = Game.objects.filter(pk=state.game.id)
            return await commits.amend(state, partial(game.update, **back), by=None)
    return state
