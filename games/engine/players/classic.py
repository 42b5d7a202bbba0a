"""The four levels, wherever play is only marks and lines."""

import random
from functools import partial

from games.engine.position import Position
from games.engine.tactics import winning_cells
from games.engine.values import other

SEARCHING_LEVELS = ("hard", "unbeatable")


def choose_cell(
    position: Position, level: str, seconds: float, seed: int | None, overtime: float = 0
) -> int:
    if level in SEARCHING_LEVELS:
        from games.engine.search import playing  # only now, so that no other level waits for Numba

        if level == "hard":
            return playing.hard(position, seed)
        return playing.unbeatable(position, seconds, seed, overtime)
    urgent = _urgent_moves(position) if level == "medium" else []
    return random.Random(seed).choice(urgent or position.legal_moves())


def _urgent_moves(position: Position) -> list[int]:
    """The cells that win, or if there are none, the cells that block a win."""
    winning = partial(winning_cells, position.rules, position.board)
    return sorted(winning(position.mover) or winning(other(position.mover)))
