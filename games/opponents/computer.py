"""The computer's seat: which opponent may play a game, how it moves, and what it learns."""

from accounts.models import User
from games.core.state import GameState
from games.engine import Action, Position
from games.engine.adaptive import FIRST_STEP, decide
from games.engine.learner import can_play, choose_cell
from games.infra import database, scheduler
from games.models import Game, Opponent
from games.opponents import adaptive, learner
from games.selectors.learning import learner_of
from tictactoe.refusal import Refusal


def prepare(game: Game) -> None:
    """Make ready the opponent of a computer game that is about to be saved."""
    if game.opponent == Opponent.LEARNER and not can_play(game.rules):
        raise Refusal("invalid_rules", "The Learner plays only classic 3×3.")
    if game.opponent == Opponent.ADAPTIVE and (player := _player(game)):
        game.step = adaptive.step_for(player, game)


async def choose(state: GameState, seed: int) -> Action:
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


def learn_from(game: Game, position: Position) -> None:
    """Called once for each finished, scored computer game."""
    result = 0 if not game.winner else -1 if game.winner == game.computer_side else 1
    if game.opponent == Opponent.LEARNER and (player := _player(game)):
        learner.learn_from_game(player, position, result)
    elif game.opponent == Opponent.ADAPTIVE and (player := _player(game)):
        adaptive.record_result(player, game, result)


def _player(game: Game) -> User | None:
    return game.x_player or game.o_player
