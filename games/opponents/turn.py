"""Gets the computer to move whenever it is its turn."""

import asyncio
import hashlib
from functools import partial
from typing import NamedTuple

from games.core.boards import on_ladder
from games.core.state import GameState
from games.engine import Action
from games.engine.adaptive import FIRST_STEP, decide
from games.engine.learner import choose_cell
from games.infra import database, scheduler, site_time, tasks, write_queue
from games.models import Opponent
from games.opponents.learner import learner_of
from games.play import commits

RETRY_SECONDS = 1


class Reply(NamedTuple):
    version: int
    task: asyncio.Task[None]


# The latest for each game.
_thinking: dict[str, Reply] = {}


async def reply_to_change(_before: GameState | None, after: GameState) -> None:
    await reply_if_owed(after)


async def reply_if_owed(state: GameState) -> None:
    """Start the computer's move, unless that is under way, and return without waiting for it."""
    game_id, earlier = state.game.id, _thinking.get(state.game.id)
    if earlier and earlier.version >= state.version:
        return
    if earlier:
        earlier.task.cancel()  # the game has moved on, so its search need not start
    if state.computer_to_move:
        _thinking[game_id] = Reply(state.version, task := tasks.spawn(_reply(state)))
        task.add_done_callback(partial(_forget, game_id))


async def _reply(state: GameState) -> None:
    action = await _choose(state, _seed(state))
    # Cancelled between the commit and the broadcast, it would leave the move unannounced.
    await asyncio.shield(tasks.spawn(_commit(state, action)))


def _forget(game_id: str, task: asyncio.Task[None]) -> None:
    if game_id in _thinking and _thinking[game_id].task is task:
        del _thinking[game_id]


async def _commit(state: GameState, action: Action) -> None:
    while True:
        try:
            await site_time.checked()
            await commits.commit(
                state, action.type, seat=state.turn, cell=action.cell, cheat=action.cheat
            )
        except write_queue.Unavailable:
            await asyncio.sleep(RETRY_SECONDS)
        except write_queue.Conflict:  # the game moved on, so this reply is no longer wanted
            return
        else:
            return


async def _choose(state: GameState, seed: int) -> Action:
    game, position = state.game, state.position
    player = game.x_player_id or game.o_player_id
    choice: int | str = game.opponent
    if game.opponent == Opponent.LEARNER:
        stored = await database.read(learner_of, player)
        choice = choose_cell(stored.table, position, seed)
    elif game.opponent == Opponent.ADAPTIVE:
        choice = decide(position, game.step or FIRST_STEP, seed)
    if isinstance(choice, int):
        return Action("move", choice)
    ladder = on_ladder(game) and not state.undone
    return await scheduler.move(position, choice, seed, player=player, ladder=ladder)


def _seed(state: GameState) -> int:
    # Hashed, so that the computer's choices say nothing about the game's secret seed.
    digest = hashlib.blake2s(f"{state.game.seed}:{state.version}".encode(), digest_size=4)
    return int.from_bytes(digest.digest())
