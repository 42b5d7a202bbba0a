"""Random positions, and slow plain answers to check the search against."""

import random
from functools import cache

from games.engine import Position, Rules

WIN = 100

BOARDS = [
    Rules(4, 3),
    Rules(4, 4),
    Rules(5, 4),
    Rules(6, 5),
    Rules(7, 5),
    Rules(9, 6),
    Rules(4, 4, "portal"),
    Rules(5, 4, "portal"),
    Rules(9, 7, "portal"),
    Rules(5, 4, "unfair"),
    Rules(6, 5, "unfair", {"edge": "line", "favoured": "O"}),
]


def board_name(rules):
    return f"{rules.variant}-{rules.size}-{rules.win_length}"


def late_positions(rules, empty, count):
    """Unfinished positions with `empty` cells left, where the mover has no win in one."""
    rng = random.Random(board_name(rules))
    while count:
        position = Position.start(rules)
        cells = rng.sample(position.legal_moves(), len(position.legal_moves()))
        while position and len(cells) > empty:
            cell = next((cell for cell in cells if not position.play(cell).outcome), None)
            position = cell is not None and position.play(cell)
            cells = [other for other in cells if other != cell]
        if position and not any(position.play(cell).outcome for cell in cells):
            count -= 1
            yield position


@cache
def move_scores(position, plies=WIN):
    """Each move's minimax score within `plies`: WIN - n for a win in n, n - WIN for a loss."""
    return {cell: _score(position.play(cell), plies - 1) for cell in position.legal_moves()}


def _score(after, plies):
    if after.outcome or plies == 0:
        return WIN - 1 if after.outcome and after.outcome.winner else 0
    reply = max(move_scores(after, plies).values())
    return sign(reply) - reply


def best_moves(position, plies=WIN):
    scores = move_scores(position, plies)
    return {cell for cell in scores if scores[cell] == max(scores.values())}


def sign(score):
    return (score > 0) - (score < 0)
