"""Ultimate's evaluation: each side's chance of each small board, multiplied along the lines."""

import math
from typing import Any

from games.engine.compiling import shared
from games.engine.ultimate_search.patterns import (
    BONUS,
    DIGITS,
    FREE_CHOICE,
    MY_CHANCE,
    SENT_TO,
    THEIR_CHANCE,
)
from games.engine.ultimate_search.workspace import Array
from games.engine.variants.ultimate_rules import ACTIVE, MARKS, SIDE, State

SURE = 1000  # the expected result of a game is tanh(score / SURE)
LINES_WEIGHT = 2.0


@shared
def evaluate(state: State, worth: Array) -> tuple[int, bool, bool]:
    """The score for the mover, and whether the mover and the other side can still make a line."""

    def row(first: int) -> Any:
        return (
            _look(state, worth, first),
            _look(state, worth, first + 1),
            _look(state, worth, first + 2),
        )

    boards = row(0) + row(3) + row(6)
    mine, theirs = _lines(boards, MY_CHANCE), _lines(boards, THEIR_CHANCE)
    bonus = 0.0
    for each in boards:
        bonus += each[BONUS]
    lead = LINES_WEIGHT * (math.sqrt(mine) - math.sqrt(theirs))
    return int(SURE * (lead + bonus)), mine > 0, theirs > 0


@shared
def _look(state: State, worth: Array, board: int) -> Any:
    side, active = state[SIDE], state[ACTIVE]
    role = (FREE_CHOICE if active & (active - 1) else SENT_TO) * (active >> board & 1)
    mine, theirs = state[MARKS + 9 * side + board], state[MARKS + 9 - 9 * side + board]
    found = worth[role, DIGITS[mine] + 2 * DIGITS[theirs]]
    return found[MY_CHANCE], found[THEIR_CHANCE], found[BONUS]


@shared
def _lines(boards: Any, side: int) -> Any:
    """How many lines of boards a side can expect."""
    a, b, c = boards[0][side], boards[1][side], boards[2][side]
    d, e, f = boards[3][side], boards[4][side], boards[5][side]
    g, h, i = boards[6][side], boards[7][side], boards[8][side]
    return e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (c * f + g * h)
