"""One search from start to finish: which pass to run next, and for how long."""

import random
from collections.abc import Callable

from games.engine.book import Book
from games.engine.position import Position
from games.engine.promises import proven_value
from games.engine.search import root, root_proofs
from games.engine.search.knowledge import Knowledge
from games.engine.search.learned import install, network_for
from games.engine.search.lines import CERTAIN, empty_cells, potential
from games.engine.search.loading import load
from games.engine.search.network import rank
from games.engine.search.root_proofs import MOVER, OPPONENT
from games.engine.search.scores import PLY, WIN

HARD_PLIES = 4

# Budgets are in nodes, not seconds, so that a search that finishes can be repeated exactly.
UNLIMITED = 1 << 62
FIRST_ROUND = 1_000
THREAT_BUDGET = 50_000
ENDING_BUDGET = 200_000
TRAP_BUDGET = 100_000
PRESS_BUDGET = 100_000


class Search:
    """A thread has one workspace, so it must finish with a search before it starts the next."""

    def __init__(
        self, position: Position, seed: int | None, every_move: bool = False, bold: bool = False
    ) -> None:
        self.position, self.every_move = position, every_move
        self._is_drawn_board = proven_value(position.rules) == 0
        self.s = load(position)
        self.s.bold = bold
        install(self.s, position, network_for(position.rules))
        self.known = Knowledge(self.s)
        self.depth = 0  # in plies
        self._effort = FIRST_ROUND
        self._guessing = 0  # the nodes spent on alpha-beta so far

        root.judge_moves(self.s)
        cells = list(position.legal_moves())
        self._plies_left = len(cells)
        random.Random(seed).shuffle(cells)
        # Ties go to the move that comes first here, which is what varies the play.
        self._shuffled = cells if every_move else self.known.sensible(cells)
        self._set_moves(self._shuffled)

    def consult(self, book: Book) -> None:
        """Take the book's word for what it has proven."""
        s, position = self.s, self.position
        for cell in book.safe_moves(position):
            s.at_least[cell] = max(s.at_least[cell], 0)
        if book.cannot_win(position):
            s.at_most[s.at_most > 0] = 0

    def look_ahead(self) -> int:
        """Hard's move: plain alpha-beta, to a fixed depth."""
        s = self.s
        s.plain, s.learned, s.node_limit = True, False, UNLIMITED
        # On 3×3 any evaluation would make four plies perfect, and Hard is meant to be beatable.
        s.evaluates = self.position.rules.size > 3
        root.guess_moves(s, HARD_PLIES * PLY, False)
        return self.known.moves[0]

    def solve(self, done: Callable[[], bool], on_depth: Callable[[], object] | None = None) -> None:
        """Guess and prove by turns, with twice the effort each round, until `done` or too late."""
        s = self.s
        if self.depth == 0 and not done():
            self._begin()
        while not (s.out_of_time or done()):
            if self._guessing >= self._effort or self.depth == self._plies_left:
                self._prove(done)
                self._effort *= 2
            elif self._deepen() and on_depth:
                on_depth()

    def guess(self, nodes: int) -> None:
        """Alpha-beta alone, until a depth ends beyond `nodes`."""
        self._begin()
        while self._guessing < nodes and self.depth < self._plies_left and not self.known.value():
            self._deepen()

    def time_ending(self) -> None:
        """Look for a sooner win, or a later loss, than the first proof happened to find."""
        s, known = self.s, self.known
        self._allow(ENDING_BUDGET)
        if self.every_move:
            longest = max(known.plies(cell) or 0 for cell in known.moves)
            for plies in range(3, longest):
                root.time_endings(s, plies, True)
        elif value := known.value():
            self._set_moves(self._shuffled)
            plies = 3 if value == 1 else 4
            while plies <= (known.plies(known.best()) or 0) and s.nodes < s.node_limit:
                root.time_endings(s, plies, False)
                plies += 2

    def set_trap(self) -> int:
        """Of the moves that hold a draw, one that leaves the most replies that lose."""
        s = self.s
        limit = s.nodes + TRAP_BUDGET
        for nodes in 10, 200, TRAP_BUDGET // 20:
            s.node_limit = limit
            if root_proofs.count_traps(s, nodes):
                break
        self._set_moves(sorted(self._shuffled, key=s.traps.tolist().__getitem__, reverse=True))
        root_proofs.prove_moves(s, OPPONENT, TRAP_BUDGET // 10, False)
        return self.known.safe()[0]

    def press(self) -> int:
        """Of the moves that hold a draw, the one that looks hardest to answer."""
        s, limit = self.s, self._guessing + PRESS_BUDGET
        s.at_most[s.at_most == 0] = WIN  # or else every good guess would count as a draw
        while self._guessing < limit and self.depth < self._plies_left and self._deepen():
            root_proofs.prove_moves(s, OPPONENT, self._guessing // 2, False)
        return self.known.best(careful=True)

    def _begin(self) -> None:
        """Look for a win by threats, and put the moves in a first order."""
        s = self.s
        self._allow(THREAT_BUDGET)
        root.find_threat_win(s)
        if s.learned:
            rank(s, 0, empty_cells(s, 0))
        promise = (s.priority[0] if s.learned else s.weight[0].sum(axis=0)).tolist()
        self._set_moves(sorted(self._shuffled, key=promise.__getitem__, reverse=True))

    def _deepen(self) -> bool:
        """Search one ply deeper, and say whether there was time to finish."""
        s, before = self.s, self.s.nodes
        s.node_limit = UNLIMITED
        root.guess_moves(s, (self.depth + 1) * PLY, self.every_move)
        self._guessing += s.nodes - before
        finished = not s.out_of_time
        self.depth += finished
        return finished

    def _prove(self, done: Callable[[], bool]) -> None:
        s = self.s
        root_proofs.prove_moves(s, OPPONENT, self._proof_budget(OPPONENT), self.every_move)
        if not done():
            nodes = self._proof_budget(MOVER)
            self._allow(4 * nodes)
            root_proofs.rule_out_win(s)
            root_proofs.prove_moves(s, MOVER, nodes // 2, self.every_move)

    def _proof_budget(self, attacker: int) -> int:
        """On a board with a promised draw, a safe move matters most. Elsewhere guessing needs the
        time, and above a potential of about 2 a proof is seldom in reach."""
        if self._is_drawn_board:
            return self._effort // (2 if attacker == OPPONENT else 8)
        hope = (2 * CERTAIN / max(potential(self.s, 0, attacker), 2 * CERTAIN)) ** 6
        return int(self._effort * hope / 16)

    def _allow(self, nodes: int) -> None:
        self.s.node_limit = self.s.nodes + nodes

    def _set_moves(self, cells: list[int]) -> None:
        self.s.move_count = len(cells)
        self.s.moves[: len(cells)] = cells
