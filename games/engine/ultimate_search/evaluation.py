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
    side, active = state[SIDE], state[ACTIVE]
    role = FREE_CHOICE if active & (active - 1) else SENT_TO

    def look(number: int) -> Any:
        mine, theirs = state[MARKS + 9 * side + number], state[MARKS + 9 - 9 * side + number]
        row = worth[role * (active >> number & 1), DIGITS[mine] + 2 * DIGITS[theirs]]
        return row[MY_CHANCE], row[THEIR_CHANCE], row[BONUS]

    boards = look(0), look(1), look(2), look(3), look(4), look(5), look(6), look(7), look(8)
    mine, theirs = _lines(boards, MY_CHANCE), _lines(boards, THEIR_CHANCE)
    bonus = 0.0
    for each in boards:
        bonus += each[BONUS]
    lead = LINES_WEIGHT * (math.sqrt(mine) - math.sqrt(theirs))
    return int(SURE * (lead + bonus)), mine > 0, theirs > 0


@shared
def _lines(boards: Any, side: int) -> Any:
    """How many lines of boards a side can expect."""
    a, b, c = boards[0][side], boards[1][side], boards[2][side]
    d, e, f = boards[3][side], boards[4][side], boards[5][side]
    g, h, i = boards[6][side], boards[7][side], boards[8][side]
    return e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (c * f + g * h)
