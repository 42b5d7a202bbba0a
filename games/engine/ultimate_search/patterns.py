"""What each pattern of marks on a small board is worth, worked out once from fitted weights.

A pattern is a number in base 3, with a digit for each square: 1 for the mover, 2 for the other.
"""

from pathlib import Path

import numpy as np

from games.engine.ultimate_search.workspace import Array
from games.engine.variants.ultimate_rules import ALL, has_line

WEIGHTS = Path(__file__).parents[1] / "data/ultimate.txt"
PATTERNS = 3**9
DIGITS = np.array([int(f"{squares:b}", 3) for squares in range(ALL + 1)])  # of a set of squares

# A board is worth more to the mover if they may play on it now, so each role has its own weights.
ROLES = WAITING, SENT_TO, FREE_CHOICE = range(3)
OUTPUTS = MY_CHANCE, THEIR_CHANCE, BONUS = range(3)

GREED = 0.3  # how often a side can afford its best square, given where that sends the opponent
CENTRE, CORNERS, EDGES = 0b000_010_000, 0b101_000_101, 0b010_101_010

_HAS_LINE = np.array([has_line(squares) for squares in range(ALL + 1)])
_COUNT = np.array([squares.bit_count() for squares in range(ALL + 1)])
_SQUARES = 1 << np.arange(9)[:, None]


def worth_table(weights: Array) -> Array:
    """`[role, pattern]` has each side's chance of the board, and a bonus for the mover."""
    features, odds = described()
    table = features @ weights.reshape(len(ROLES), -1, len(OUTPUTS))
    in_doubt = (odds > 0) & (odds < 1)
    table[..., :BONUS] = np.where(in_doubt, 1 / (1 + np.exp(-table[..., :BONUS])), odds)
    return table.astype(np.float32)


def described() -> tuple[Array, Array]:
    """For each pattern, the numbers that the weights multiply, and the two sides' plain odds."""
    digits = np.arange(PATTERNS)[:, None] // 3 ** np.arange(9) % 3
    mine, theirs = ((digits == digit) @ (1 << np.arange(9)) for digit in (1, 2))
    columns, odds = zip(_of_one_side(mine, theirs), _of_one_side(theirs, mine), strict=True)
    is_open = ~_HAS_LINE[mine] & ~_HAS_LINE[theirs] & (mine | theirs != ALL)
    features = np.column_stack([is_open, *columns[0], *columns[1]]) * is_open[:, None]
    won = np.column_stack([_HAS_LINE[mine], _HAS_LINE[theirs]])
    return np.column_stack([features, won]), np.column_stack(odds)


def _of_one_side(mine: Array, theirs: Array) -> tuple[list[Array], Array]:
    """Its odds, its threats to win the board, and its marks on each kind of square."""
    is_free = (mine | theirs) & _SQUARES == 0
    odds = _odds(mine, theirs, is_free)
    threats = (is_free & _HAS_LINE[mine | _SQUARES]).sum(axis=0)
    likely = odds.clip(0.01, 0.99)
    marks = [_COUNT[mine & kind] for kind in (CENTRE, CORNERS, EDGES)]
    return [np.log(likely / (1 - likely)), odds, threats > 0, threats > 1, *marks], odds


def _odds(mine: Array, theirs: Array, is_free: Array) -> Array:
    """My chance of a board if each side plays there as often, sometimes well and mostly not."""
    pattern = DIGITS[mine] + 2 * DIGITS[theirs]
    odds = np.zeros(PATTERNS)
    odds[pattern] = _HAS_LINE[mine]
    for free in range(1, 10):  # the fullest boards first
        now = (is_free.sum(axis=0) == free) & ~_HAS_LINE[mine] & ~_HAS_LINE[theirs]
        steps = 3 ** np.nonzero(is_free[:, now].T)[1].reshape(-1, free)
        after_mine, after_theirs = (odds[pattern[now, None] + digit * steps] for digit in (1, 2))
        greedy = after_mine.max(axis=1) + after_theirs.min(axis=1)
        careless = (after_mine + after_theirs).mean(axis=1)
        odds[pattern[now]] = (GREED * greedy + (1 - GREED) * careless) / 2
    return odds[pattern]
