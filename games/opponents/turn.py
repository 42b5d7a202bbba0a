"""Gets the computer to move whenever it is its turn."""

import asyncio
import hashlib
from contextlib import suppress

from games.core.state import GameState
from games.engine import Action
from games.engine.adaptive import FIRST_STEP, decide
from games.engine.learner import choose_cell
from games.infra import database, scheduler, site_time, tasks, write_queue
from games.models import Opponent
from games.opponents.learner import learner_of
from games.play import commits

# One search a game at a time, however fast its player undoes and moves again.
_thinking: dict[str, asyncio.Task[None]] = {}


async def reply_to_change(_before: GameState | None, after: GameState) -> None:
    await reply_if_owed(after)


async def reply_if_owed(state: GameState) -> None:
    """Start the computer's move, and return without waiting for it."""
    if state.computer_to_move:
        earlier = _thinking.get(state.game.id)
        _thinking[state.game.id] = tasks.spawn(_reply(state, earlier))


async def _reply(state: GameState, earlier: asyncio.Task[None] | None) -> None:
    game_id, task = state.game.id, asyncio.current_task()
    try:
        if earlier and not earlier.done():
            await asyncio.wait([earlier])
        if _thinking.get(game_id) is task:
            action = await _choose(state, _seed(state))
            await site_time.checked()
            # A conflict means that the game moved on, so this reply is no longer wanted.
            with suppress(write_queue.Conflict):
                await commits.commit(
                    state, action.type, seat=state.turn, cell=action.cell, cheat=action.cheat
                )
    finally:
        if _thinking.get(game_id) is task:
            del _thinking[game_id]


async def _choose(state: GameState, seed: int) -> Action:
    game, position = state.game, state.position
    choice: int | str = game.opponent
    if game.opponent == Opponent.LEARNER:
        stored = await database.read(learner_of, game.x_player_id or game.o_player_id)
        choice = choose_cell(stored.table, position, seed)
    elif game.opponent == Opponent.ADAPTIVE:
        choice = decide(position, game.step or FIRST_STEP, seed)
    if isinstance(choice, int):
        return Action("move", choice)
    return await scheduler.move(position, choice, seed)


def _seed(state: GameState) -> int:
    # Hashed, so that the computer's choices say nothing about the game's secret seed.
    digest = hashlib.blake2s(f"{state.game.seed}:{state.version}".encode(), digest_size=4)
    return int.from_bytes(digest.digest())
