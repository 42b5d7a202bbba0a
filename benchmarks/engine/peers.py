"""Other people's engines, behind the same interface as ours."""

import easyAI
import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

from benchmarks.engine.players import Player
from games.engine import Position


def _open_spiel(position: Position) -> tuple[pyspiel.Game, pyspiel.State]:
    size, length = position.rules.size, position.rules.win_length
    game = pyspiel.load_game(f"mnk(m={size},n={size},k={length})")
    state = game.new_initial_state()
    for cell in position.moves:
        state.apply_action(cell)
    return game, state


def open_spiel_mcts(seconds: float) -> Player:
    """OpenSpiel's C++ Monte Carlo tree search, with its solver on."""

    def player(position: Position, seed: int) -> int:
        game, state = _open_spiel(position)
        rollouts, policy = pyspiel.RandomRolloutEvaluator(1, seed), pyspiel.ChildSelectionPolicy.UCT
        bot = pyspiel.MCTSBot(game, rollouts, 2.0, 10**9, 1000, True, seed, False, policy, seconds)
        return bot.step(state)

    return player


def open_spiel_alpha_beta(position: Position) -> int:
    game, state = _open_spiel(position)
    return alpha_beta_search(game, state, maximum_depth=len(position.board))[1]


def easy_ai(position: Position) -> int:
    """easyAI's Negamax to the end of the game, with its transposition table."""
    search = easyAI.Negamax(len(position.board), win_score=1, tt=easyAI.TranspositionTable())
    return search(_EasyGame(position))


class _EasyGame(easyAI.TwoPlayerGame):
    """Bit sets changed in place, so that easyAI is not held back by slow rules."""

    def __init__(self, start: Position) -> None:
        table = start.rules.tables["X"]
        self.lines = [[sum(1 << c for c in line) for line in lines] for lines in table.through]
        self.current_player, self.marks, self.won = 1, {1: 0, 2: 0}, False

    def possible_moves(self) -> list[int]:
        taken = self.marks[1] | self.marks[2]
        return [cell for cell in range(len(self.lines)) if not taken >> cell & 1]

    def make_move(self, cell: int) -> None:
        marks = self.marks[self.current_player] = self.marks[self.current_player] | 1 << cell
        self.won = any(marks & line == line for line in self.lines[cell])

    def unmake_move(self, cell: int) -> None:
        self.marks[self.current_player] ^= 1 << cell
        self.won = False

    def is_over(self) -> bool:
        return self.won or (self.marks[1] | self.marks[2]).bit_count() == len(self.lines)

    def scoring(self) -> int:
        return -1 if self.won else 0

    def ttentry(self) -> tuple[int, int]:
        return self.marks[1], self.marks[2]
