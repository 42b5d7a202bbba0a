"""Acting on deadlines. Any process may: the log lets only one of them through."""

from games import site_time
from games.deadlines import next_deadline
from games.services import computer, rows
from games.state import GameState


async def enforce_deadline(state: GameState) -> GameState:
    deadline = next_deadline(state)
    if deadline is None or deadline.at > site_time.now():
        return state
    if deadline.kind != "computer":
        state = await rows.commit(state, deadline.kind, seat=state.turn or "")
    computer.reply_if_owed(state)
    return state


async def settle(*, game_id: str) -> None:
    await rows.on_latest(game_id, enforce_deadline)
