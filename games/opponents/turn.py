"""Gets the computer to move whenever it is its turn."""

import asyncio
import hashlib
from contextlib import suppress

from games.core.state import GameState
from games.infra import site_time, tasks, write_queue
from games.opponents import computer
from games.play import commits

# One search a game at a time, however fast its player undoes and moves again.
_thinking: dict[str, asyncio.Task[None]] = {}


def reply_if_owed(state: GameState) -> None:
    if state.computer_to_move:
        earlier = _thinking.get(state.game.id)
        _thinking[state.game.id] = tasks.spawn(_reply(state, earlier))


async def _reply(state: GameState, earlier: asyncio.Task[None] | None) -> None:
    game_id, task = state.game.id, asyncio.current_task()
    try:
        if earlier and not earlier.done():
            await asyncio.wait([earlier])
        # A conflict means that the game moved on, so this reply is no longer wanted.
        with suppress(write_queue.Conflict):
            while state.computer_to_move and _thinking.get(game_id) is task:
                action = await computer.choose(state, _seed(state))
                await site_time.checked()
                state = await commits.commit(
                    state, action.type, seat=state.turn, cell=action.cell, cheat=action.cheat
                )
    finally:
        if _thinking.get(game_id) is task:
            del _thinking[game_id]


def _seed(state: GameState) -> int:
    # Hashed, so that the computer's choices say nothing about the game's secret seed.
    digest = hashlib.blake2s(f"{state.game.seed}:{state.version}".encode(), digest_size=4)
    return int.from_bytes(digest.digest())
