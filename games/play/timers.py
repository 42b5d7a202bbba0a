"""Acting on deadlines. Any process may: the log lets only one of them through."""

from games.core.deadlines import next_deadline
from games.core.state import GameState
from games.infra import site_time
from games.opponents import turn
from games.play import commits


async def enforce_deadline(state: GameState) -> GameState:
    deadline = next_deadline(state)
    if deadline is None or deadline.at > site_time.now():
        return state
    if deadline.kind != "computer":
        state = await commits.commit(state, deadline.kind, seat=state.turn or "")
    turn.reply_if_owed(state)
    return state


async def settle(*, game_id: str) -> None:
    await commits.on_latest(game_id, enforce_deadline)
