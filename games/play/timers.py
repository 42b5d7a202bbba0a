"""Acting on deadlines. Any process may: the log lets only one of them through."""

from games.core import events
from games.core.deadlines import next_deadline
from games.core.state import GameState
from games.infra import site_time
from games.play import commits


async def enforce_deadline(state: GameState) -> GameState:
    deadline = next_deadline(state)
    if deadline is None or deadline.at > site_time.now():
        return state
    if deadline.kind == "computer":
        await events.stalled.publish(state)
        return state
    return await commits.commit(state, deadline.kind, seat=state.turn or "")


async def settle(*, game_id: str) -> None:
    await commits.on_latest(game_id, enforce_deadline)
