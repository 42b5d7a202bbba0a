"""One search from start to finish. It guesses and proves by turns, and keeps the two apart."""

from collections.abc import Callable
from random import Random

import numpy as np

from games.engine.position import Position
from games.engine.search.scores import DECIDED, ENDLESS, WIN
from games.engine.ultimate_search import patterns
from games.engine.ultimate_search.alphabeta import score_move
from games.engine.ultimate_search.workspace import Array, own_workspace
from games.engine.variants.ultimate import MOVE_OF_CELL

WORTH = patterns.worth_table(np.loadtxt(patterns.WEIGHTS))

# Budgets are in nodes, not seconds, so that a search that finishes can be repeated exactly.
UNLIMITED = 1 << 62
LEAST_PROOF_BUDGET = 2_000
ENDING_BUDGET = 100_000
PROVABLE_CELLS = 36  # with more left to play on, a proof is seldom in reach


class Search:
    """A thread has one workspace, so it must finish with a search before it starts the next."""

    def __init__(
        self, position: Position, rng: Random, every_move: bool = False, worth: Array = WORTH
    ) -> None:
        self.s = s = own_workspace()
        s.states[0], s.history[:], s.seed = position.memory, 0, rng.getrandbits(32)
        s.salt += 1
        s.nodes = s.next_yield = 0
        s.prunes = True
        self.every_move, self._worth = every_move, worth
        self.moves = [MOVE_OF_CELL[cell] for cell in position.legal_moves()]  # best first
        rng.shuffle(self.moves)
        self.depth = 0  # in plies
        self._cells_left = position.rules.kind.cells_left(position)
        self._guess = dict.fromkeys(self.moves, 0)
        self._at_least = dict.fromkeys(self.moves, -WIN)  # proven bounds on each move's score
        self._at_most = dict.fromkeys(self.moves, WIN)

    def value(self, move: int | None = None) -> int | None:
        """The proven value of one move, or of the position."""
        least = max(self._at_least.values()) if move is None else self._at_least[move]
        most = max(self._at_most.values()) if move is None else self._at_most[move]
        if least > DECIDED:
            return 1
        if most < -DECIDED:
            return -1
        return 0 if least == most == 0 else None

    def score(self, move: int) -> int:
        """What is proven of a move, with the guess wherever that leaves room."""
        least, most = self._at_least[move], self._at_most[move]
        if least > DECIDED or most < -DECIDED:
            return least if least > DECIDED else most
        return max(least, -DECIDED, min(self._guess[move], most, DECIDED))

    def best(self) -> int:
        """The favourite, unless it promises no more than a move that is proven safe."""
        if value := self.value():
            return max(self.moves, key=(self._at_least if value > 0 else self._at_most).__getitem__)
        playable = [move for move in self.moves if self._at_most[move] >= 0]
        favourite = max(playable, key=self.score) if self.every_move else playable[0]
        safe = (move for move in playable if self._at_least[move] >= 0)
        return favourite if self.score(favourite) > 0 else next(safe, favourite)

    def solve(self, on_depth: Callable[[], object] | None = None) -> None:
        """Search until the position, or every move, is proven, or the time is up."""
        s, budget = self.s, LEAST_PROOF_BUDGET
        while not (s.out_of_time or self._is_solved()):
            if self.depth < self._cells_left:
                if self.deepen(self.depth + 1) and on_depth:
                    on_depth()
                if self._cells_left <= PROVABLE_CELLS and s.nodes >= 4 * budget:
                    self._prove(budget)
                    budget *= 2
            else:
                self._prove(UNLIMITED)

    def deepen(self, depth: int) -> bool:
        """Search to `depth`, bring the best move to the front, and say whether there was time.

        Unless every move is wanted, the others are only shown to be no better than the best.
        """
        s, best, guesses = self.s, -WIN, self._guess.copy()
        s.node_limit = UNLIMITED
        for move in self.moves.copy():
            if self.value(move) is None:
                floor = -WIN if self.every_move else best
                score = floor + 1
                if floor > -WIN:
                    score = score_move(s, self._worth, move, 0, depth, floor, floor + 1)
                if score > floor:
                    score = score_move(s, self._worth, move, 0, depth, floor, WIN)
                if s.out_of_time:
                    if self.every_move:  # estimates from two depths cannot be compared
                        self._guess = guesses
                    return False
                self._note_guess(move, score, floor)
            if self.score(move) > best:
                best = self.score(move)
                self.moves.remove(move)
                self.moves.insert(0, move)
        self.depth = depth
        return True

    def time_ending(self) -> None:
        """Look for a sooner win, or a later loss, than the first proof happened to find."""
        nodes = UNLIMITED if self.every_move else ENDING_BUDGET
        values = {move: self.value(move if self.every_move else None) for move in self.moves}
        decided = [move for move in self.moves if values[move]]
        for plies in range(1, self._cells_left if decided else 0):
            if not self.every_move and WIN - abs(self.score(self.best())) <= plies:
                return
            # A side wins on its own move, so a win takes an odd number of plies.
            value, goal = (1, WIN - plies) if plies % 2 else (-1, plies + 1 - WIN)
            for move in decided:
                if values[move] == value and self.reaches(move, goal, nodes) is None:
                    return

    def reaches(self, move: int, goal: int, nodes: int = UNLIMITED) -> bool | None:
        """Whether `move` scores `goal` or more with best play. None if `nodes` are too few."""
        s = self.s
        if self._at_least[move] < goal <= self._at_most[move]:
            s.node_limit = s.nodes + nodes
            score = score_move(s, self._worth, move, 0, ENDLESS, goal - 1, goal)
            if s.nodes >= s.node_limit or s.out_of_time:
                return None
            (self._at_least if score >= goal else self._at_most)[move] = score
        return self._at_least[move] >= goal

    def _note_guess(self, move: int, score: int, floor: int) -> None:
        self._guess[move] = score
        if score < -DECIDED:
            self._at_most[move] = score
        elif score > max(floor, DECIDED):
            self._at_least[move] = score

    def _prove(self, nodes: int) -> None:
        """Ask of each move whether it draws at least, and then whether it wins."""
        for move in self.moves:
            for goal in (0, 1):
                matters = self.every_move or max(self._at_least.values()) < goal
                if matters and self.reaches(move, goal, nodes) is None:
                    return

    def _is_solved(self) -> bool:
        moves = self.moves if self.every_move else [None]
        return all(self.value(move) is not None for move in moves)
