"""The computer's seat: which opponent may play a game, how it moves, and what it learns."""

from accounts.errors import Refusal
from games import thinking
from games.engine import Action, Position
from games.models import Game, Opponent
from games.state import GameState


def prepare(game: Game) -> None:
    """Make ready the opponent of a computer game that is about to be saved."""
    if game.opponent in (Opponent.LEARNER, Opponent.ADAPTIVE):
        raise Refusal("bad_opponent", "That opponent cannot play this game.")


async def choose(state: GameState, seed: int) -> Action:
    return await thinking.move(state.position, state.game.opponent, seed)


def learn_from(game: Game, position: Position) -> None:
    """Called once for each finished, scored computer game."""
