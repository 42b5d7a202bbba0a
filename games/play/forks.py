"""Carrying on from a position of a finished game, in a new game that is not scored."""

from functools import partial
from typing import Any

from accounts import limits
from accounts.models import User
from games.core.schemas import Fork
from games.core.state import GameState
from games.engine import Position, Side
from games.infra import site_time, write_queue
from games.live import rooms
from games.models import Game
from games.opponents import turn
from games.play import commits
from games.play.start import seat_alone
from tictactoe.refusal import Refusal

KEPT = ("size", "win_length", "variant", "options", "seed")
TALLY = ("tally_x", "tally_draw", "tally_o")


async def fork_game(*, game_id: str, user: User, fork: Fork) -> GameState:
    """The player takes the side that is to move after `fork.ply` actions."""
    await site_time.checked()
    state = await rooms.load(game_id)
    if not state.result:
        raise Refusal("not_over", "You can play on from a game once it has ended.", 409)
    if fork.opponent == "friend":
        raise Refusal("bad_input", "Play on against the computer or on one device.")
    positions = state.positions()
    if fork.ply >= len(positions) or positions[fork.ply].outcome:
        raise Refusal("bad_input", "There is no move to play at that point of the game.")
    position = positions[fork.ply]
    await limits.aspend(limits.NEW_GAMES, user.pk)
    create = partial(_save, state.game, KEPT, position, user, fork.opponent, position.mover)
    state = await write_queue.write(create, by=user)
    turn.reply_if_owed(state)
    return state


async def carry_on(*, state: GameState, user: User, position: Position) -> GameState:
    """The same players in the same seats, keeping their tally."""
    await limits.aspend(limits.NEW_GAMES, user.pk)
    game, side = state.game, state.side_of(user.pk)
    create = partial(_save, game, KEPT + TALLY, position, user, game.opponent, side)
    return await write_queue.write(create, by=user)


def _save(
    source: Game, kept: tuple[str, ...], position: Position, user: User, opponent: str, side: Side
) -> GameState:
    game = Game(opponent=opponent, scored=False, **{name: getattr(source, name) for name in kept})
    seat_alone(game, user, side)
    return commits.save_new(game, _rows_to(position))


def _rows_to(position: Position) -> list[dict[str, Any]]:
    history = []
    while position.previous and position.action:
        (kind, cell, cheat), position = position.action, position.previous
        history.append({"kind": kind, "seat": position.mover, "cell": cell, "cheat": cheat})
    return history[::-1]
