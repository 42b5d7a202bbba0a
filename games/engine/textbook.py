"""Minimax as the textbooks write it, with alpha-beta pruning as an option.

It is here to be read, to be drawn as a tree, and to check the fast search. It never picks a move.
X maximises and O minimises: a game is worth 1 if X wins, -1 if O wins, and 0 if it is drawn.
"""

from collections.abc import Callable, Generator
from math import inf
from typing import Literal, NamedTuple

from games.engine.position import Position

WORTH = {"X": 1, None: 0, "O": -1}


class Step(NamedTuple):
    """The search enters a position, backs up the value of one of its moves, or leaves it."""

    kind: Literal["enter", "back_up", "leave"]
    position: Position
    alpha: float  # X can already get this much elsewhere
    beta: float  # O can already hold X to this much elsewhere
    value: float  # the best so far for the side to move; on leaving, the result


Steps = Generator[Step, None, float]
Search = Callable[[Position, bool, float, float], Steps]


def minimax(
    position: Position,
    prune: bool = True,
    alpha: float = -inf,
    beta: float = inf,
    below: Search | None = None,
) -> Steps:
    """Yield each step of the search, and return the position's value for X.

    `below` searches the positions one move on, in place of this function.
    """
    maximising = position.mover == "X"
    best = -inf if maximising else inf
    yield Step("enter", position, alpha, beta, best)
    if position.outcome:
        best = WORTH[position.outcome.winner]
    for cell in position.legal_moves():
        value = yield from (below or minimax)(position.play(cell), prune, alpha, beta)
        best = max(best, value) if maximising else min(best, value)
        if prune:
            alpha, beta = (max(alpha, best), beta) if maximising else (alpha, min(beta, best))
        yield Step("back_up", position, alpha, beta, best)
        if alpha >= beta:
            break  # the other side would never let play come here
    yield Step("leave", position, alpha, beta, best)
    return best


def value(position: Position, prune: bool = True) -> int:
    """The value for the side to move: 1, 0 or -1."""
    for step in minimax(position, prune):
        for_x = step.value
    return int(for_x if position.mover == "X" else -for_x)
