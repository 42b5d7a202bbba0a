"""One search from start to finish: which pass to run next, and when to stop."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from games.engine.position import Position
from games.engine.search import root
from games.engine.search.alphabeta import PLY
from games.engine.search.knowledge import Knowledge
from games.engine.search.loading import load

HARD_PLIES = 4
UNLIMITED = 1 << 62

# Budgets, in nodes. A core visits several million a second.
FIRST_ROUND = 500
THREAT_BUDGET = 50_000
ENDING_BUDGET = 200_000
TRAP_BUDGET = 400_000

MOVER, OPPONENT = 0, 1


class Search:
    """A thread has one workspace, so it must finish with a search before it starts the next."""

    def __init__(self, position: Position, seed: int | None, every_move: bool = False) -> None:
        self.s = s = load(position)
        self.every_move = every_move
        self.depth = 0
        self._effort = FIRST_ROUND
        self._guessing = 0  # the nodes spent on alpha-beta so far
        self._empty = len(position.legal_moves())
        # Ties go to the move that comes first here, which is what varies the play.
        self._shuffled = random.Random(seed).sample(position.legal_moves(), self._empty)
        self._set_moves(self._shuffled)
        root.judge_moves(s)
        self.known = Knowledge(s)
        if not every_move:
            self._shuffled = root_moves = self.known.sensible(self._shuffled)
            self._set_moves(root_moves)

    def look_ahead(self) -> None:
        """Hard's search: plain alpha-beta, to a fixed depth."""
        s = self.s
        s.plain, s.node_limit = True, UNLIMITED
        root.guess_moves(s, HARD_PLIES * PLY, False)

    @contextmanager
    def time_limit(self, seconds: float) -> Iterator[None]:
        """Compiled code has no portable clock, so a timer thread tells it when to stop."""
        self.s.out_of_time = False
        timer = threading.Timer(seconds, setattr, (self.s, "out_of_time", True))
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()

    def solve(self, done: Callable[[], bool], on_depth: Callable[[], None] | None = None) -> None:
        """Guess and prove by turns, with twice the effort each round, until `done` or too late."""
        s = self.s
        if self.depth == 0 and not done():
            self._allow(THREAT_BUDGET)
            root.find_threat_win(s)
            self._set_moves(sorted(self.known.moves, key=lambda cell: -s.weight[0, :, cell].sum()))
        while not (done() or s.out_of_time):
            if self._guessing < self._effort and self.depth < self._empty * PLY:
                self._deepen()
                if on_depth and not s.out_of_time:
                    on_depth()
            else:
                self._prove(done)
                self._effort *= 2

    def time_ending(self) -> None:
        """Look for a sooner win, or a later loss, than the first proof happened to find."""
        s, known = self.s, self.known
        if not self.every_move:
            if not known.value():
                return
            self._set_moves(self._shuffled)
        self._allow(ENDING_BUDGET)
        for plies in range(3, self._empty + 1):
            if s.out_of_time or s.nodes >= s.node_limit:
                return
            ending = known.plies(known.best())
            if self.every_move or (ending and plies <= ending and plies % 2 == ending % 2):
                root.time_endings(s, plies, self.every_move)

    def set_trap(self) -> int:
        """Of the moves that hold a draw, one that leaves the most replies that lose."""
        s, known = self.s, self.known
        limit = s.nodes + TRAP_BUDGET
        for nodes in (20, 500, TRAP_BUDGET // 20):
            s.node_limit = limit
            if root.count_traps(s, nodes):
                break
        self._set_moves(sorted(self._shuffled, key=lambda cell: -s.traps[cell]))
        root.prove_moves(s, OPPONENT, TRAP_BUDGET // 4, False)
        return next(cell for cell in known.moves if s.at_least[cell] >= 0)

    def _deepen(self) -> None:
        s, before = self.s, self.s.nodes
        s.node_limit = UNLIMITED
        root.guess_moves(s, self.depth + PLY, self.every_move)
        self._guessing += s.nodes - before
        if not s.out_of_time:
            self.depth += PLY

    def _prove(self, done: Callable[[], bool]) -> None:
        s = self.s
        nodes = self._effort // 2
        root.prove_moves(s, OPPONENT, nodes, self.every_move)
        if not done():
            self._allow(nodes * 2)
            root.rule_out_win(s)
            root.prove_moves(s, MOVER, nodes // 2, self.every_move)

    def _allow(self, nodes: int) -> None:
        self.s.node_limit = self.s.nodes + nodes

    def _set_moves(self, cells: list[int]) -> None:
        self.s.move_count = len(cells)
        self.s.moves[: len(cells)] = cells
