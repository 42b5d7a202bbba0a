"""The Adaptive opponent: twelve steps of strength, and the rule that moves a player along them.

Its mistakes are a person's: it answers near the last moves without a plan, builds lines without
calculating, or overlooks a line. It does not pick cells at random from the whole board.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from games.engine.position import Position
from games.engine.tactics import gaps_of_open_lines, winning_cells
from games.engine.values import SIDES, other


class Habits(NamedTuple):
    """The chance, on each move, that it does each thing."""

    notices: float  # sees a cell that wins or must be blocked
    plans: float  # weighs the lines through each cell
    searches: float = 0.0  # calculates, as `level` does
    level: str = "hard"


STEPS = {
    1: Habits(0.4, 0.0),
    2: Habits(0.6, 0.0),
    3: Habits(0.8, 0.0),
    4: Habits(0.95, 0.0),
    5: Habits(1.0, 0.15),
    6: Habits(1.0, 0.35),
    7: Habits(1.0, 0.6),
    8: Habits(1.0, 0.85),
    9: Habits(1.0, 1.0, 0.4),
    10: Habits(1.0, 1.0, 0.8),
    11: Habits(1.0, 1.0, 0.6, "unbeatable"),
    12: Habits(1.0, 1.0, 1.0, "unbeatable"),
}
FIRST_STEP = 5
# Where play is more than marks and lines, it borrows the variant's own players at these steps.
LEVEL_STEPS = {"easy": 1, "medium": 4, "hard": 8, "unbeatable": 12}


def next_step(step: int, result: int, result_before: int) -> int:
    """Up after the player wins (1) and down after a loss (-1), twice as far if it happens again."""
    stride = 2 if result == result_before else 1
    return max(min(STEPS), min(max(STEPS), step + result * stride))


def decide(position: Position, step: int, seed: int) -> int | str:
    """The cell to play, or the name of the level that should search for this move."""
    random = Random(seed)
    if not position.rules.kind.searchable:
        blurred = step + random.uniform(-1.5, 1.5)
        return min(LEVEL_STEPS, key=lambda level: abs(LEVEL_STEPS[level] - blurred))
    habits = STEPS[step]
    if random.random() < habits.searches:
        return habits.level
    for side in (position.mover, other(position.mover)):
        cells = winning_cells(position.rules, position.board, side)
        if cells and random.random() < habits.notices:
            return random.choice(sorted(cells))
    if random.random() < habits.plans or not position.moves:
        return _by_line_weight(position, random)
    return _near_the_action(position, random)


def _by_line_weight(position: Position, random: Random) -> int:
    weights: Counter[int] = Counter()
    for side in SIDES:
        for gaps in gaps_of_open_lines(position.rules, position.board, side):
            for cell in gaps:
                weights[cell] += 5 ** (position.rules.size - len(gaps))
    return max(position.legal_moves(), key=lambda cell: weights[cell] * random.uniform(1, 1.4))


def _near_the_action(position: Position, random: Random) -> int:
    """One of the cells closest to either of the last two moves."""
    size = position.rules.size
    recent = [divmod(cell, size) for cell in position.moves[-2:]]

    def distance(cell: int) -> int:
        return min(max(abs(cell // size - row), abs(cell % size - col)) for row, col in recent)

    return min(position.legal_moves(), key=lambda cell: (distance(cell), random.random()))
