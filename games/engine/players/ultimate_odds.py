"""Ultimate's evaluation: each side's chance of each small board, multiplied along the lines."""

from functools import cache
from typing import Any

import numpy as np
from numba.extending import register_jitable

from games.engine.variants.ultimate_rules import ACTIVE, ALL, MARKS, SIDE, State, has_line

# Both weights were tuned by self-play.
GREED = 0.3  # how often a side can afford its best square, given where that sends the opponent
FREE_CHOICE = 0.15  # being allowed to play on any board, in expected lines
SCALE = 10_000

# Nothing compiled for Ultimate allocates, so Numba's reference counting would be pure overhead.
jitable = register_jitable(_nrt=False)


def odds_table() -> Any:
    """`[my squares, their squares]` is my chance of a board, if each side plays there as often."""

    @cache
    def odds(mine: int, theirs: int) -> float:
        free = [1 << square for square in range(9) if not (mine | theirs) >> square & 1]
        if has_line(mine) or has_line(theirs) or not free:
            return float(has_line(mine))
        after_mine = [odds(mine | square, theirs) for square in free]
        after_theirs = [odds(mine, theirs | square) for square in free]
        greedy = (max(after_mine) + min(after_theirs)) / 2
        careless = sum(after_mine + after_theirs) / (2 * len(free))
        return GREED * greedy + (1 - GREED) * careless

    table = np.zeros((ALL + 1, ALL + 1), np.float32)
    for mine in range(ALL + 1):
        for theirs in range(ALL + 1):
            if not mine & theirs:
                table[mine, theirs] = odds(mine, theirs)
    return table


@jitable
def evaluate(state: State, odds: Any) -> int:
    """How good the state is for its mover."""
    side, active = state[SIDE], state[ACTIVE]
    has_choice = active & (active - 1) != 0
    lead = _expected_lines(state, odds, side) - _expected_lines(state, odds, 1 - side)
    return int(SCALE * (lead + FREE_CHOICE * has_choice))


@jitable
def _expected_lines(state: State, odds: Any, side: int) -> float:
    def chance(board: int) -> Any:
        return odds[state[MARKS + 9 * side + board], state[MARKS + 9 * (1 - side) + board]]

    a, b, c = chance(0), chance(1), chance(2)
    d, e, f = chance(3), chance(4), chance(5)
    g, h, i = chance(6), chance(7), chance(8)
    through_centre = e * (a * i + b * h + c * g + d * f)
    return float(through_centre + a * (b * c + d * g) + i * (c * f + g * h))
