"""Decay: solved exactly on 3×3, and left to the general search on larger boards."""

from collections import defaultdict
from functools import cache
from itertools import permutations
from random import Random

from games.engine.lines import line_table
from games.engine.players import lookahead
from games.engine.position import Position
from games.engine.variants.decay import advanced

# The marks on the board, oldest first. The last is the opponent's, so no side need be named.
Marks = tuple[int, ...]
SIZE = 3


def choose_cell(position: Position, level: str, seconds: float, rng: Random) -> int:
    if level != "unbeatable" or position.rules.size != SIZE:
        return lookahead.choose_cell(position, level, seconds, rng)
    options = _successors(position.memory.cells)
    rng.shuffle(options)
    return max(options, key=_merit)[-1]


@cache
def solution() -> dict[Marks, int]:
    """The moves left with best play in each decided position: odd if the mover wins.

    It works backwards from the finished games. What it never reaches is a draw by repetition.
    """
    lines = {order for line in line_table(SIZE, SIZE).lines for order in permutations(line)}
    moves_left: dict[Marks, int] = {}
    escapes: dict[Marks, int] = {}  # moves not yet known to lose
    parents = defaultdict(list)
    for count in range(2 * SIZE + 1):
        for marks in permutations(range(SIZE * SIZE), count):
            if marks[::-2] in lines:
                moves_left[marks] = 0
                continue
            escapes[marks] = SIZE * SIZE - count
            for successor in _successors(marks):
                parents[successor].append(marks)
    queue = list(moves_left)
    for marks in queue:  # the queue grows, always in order of distance from the end
        is_lost = moves_left[marks] % 2 == 0
        for parent in parents[marks]:
            escapes[parent] -= 1
            if parent not in moves_left and (is_lost or escapes[parent] == 0):
                moves_left[parent] = moves_left[marks] + 1
                queue.append(parent)
    return moves_left


def _successors(marks: Marks) -> list[Marks]:
    return [advanced(marks, cell, SIZE) for cell in range(SIZE * SIZE) if cell not in marks]


def _merit(marks: Marks) -> tuple[int, int]:
    """For the side that has just moved: a quick win, a draw full of traps, or a slow loss."""
    left = solution().get(marks)
    if left is None:
        return 0, sum(reply in solution() for reply in _successors(marks))
    return (1, -left) if left % 2 == 0 else (-1, left)
