"""Alpha-beta over `Position` itself, for variants whose marks come and go."""

import math
import time
from contextlib import suppress
from random import Random

from games.engine.players import simple
from games.engine.players.weights import advantage, by_promise
from games.engine.position import Position
from games.engine.timing import stop_after

HARD_DEPTH = 4
MAX_DEPTH = 8
ROOT_WIDTH = 16  # only this many of the most promising moves are tried at the root,
WIDTH = 8  # and this many below it, so a result here is never a proof
WIN = 10**12
NODES_BETWEEN_PAUSES = 16


class OutOfTime(Exception):
    pass


def choose_cell(position: Position, level: str, seconds: float, rng: Random) -> int:
    if level == "easy":
        return simple.easy(position, rng)
    cells = simple.sensible_moves(position)
    rng.shuffle(cells)
    if level == "medium":
        return cells[0]
    cells = by_promise(position, tuple(cells))[:ROOT_WIDTH]
    search = Search()
    with stop_after(search, seconds), suppress(OutOfTime):
        for depth in range(2, (HARD_DEPTH if level == "hard" else MAX_DEPTH) + 1):
            score, best = search.best(position, cells, depth, -math.inf, math.inf)
            if score <= -WIN:
                break  # all lose: the move from the last depth holds out longest
            cells.sort(key=lambda cell: cell != best)
            if score >= WIN or len(cells) == 1:
                break
    return cells[0]


class Search:
    def __init__(self) -> None:
        self.out_of_time = 0
        self.nodes = 0

    def best(
        self, position: Position, cells: list[int], depth: int, alpha: float, beta: float
    ) -> tuple[float, int]:
        """The best of `cells` for the mover, after its score."""
        best = cells[0]
        for cell in cells:
            score = -self._score(position.play(cell), depth - 1, -beta, -alpha)
            if score > alpha:
                alpha, best = score, cell
            if alpha >= beta:
                break
        return alpha, best

    def _score(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        self._count_node()
        if outcome := position.outcome:
            # Only the side that has just moved can have won, and sooner is worse.
            return -WIN - depth if outcome.winner else 0
        if depth == 0:
            return advantage(position)
        cells = by_promise(position, position.legal_moves())[:WIDTH]
        return self.best(position, cells, depth, alpha, beta)[0]

    def _count_node(self) -> None:
        self.nodes += 1
        if self.nodes % NODES_BETWEEN_PAUSES == 0:
            # This search is interpreted: sleeping lets the server's event loop take the GIL.
            time.sleep(0)
            if self.out_of_time:
                raise OutOfTime
