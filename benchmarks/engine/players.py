"""Players to measure against, and games between them."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from games.engine import SIDES, Position, Rules, choose_move
from games.engine.tactics import gaps_of_open_lines

Result = TypeVar("Result")
Player = Callable[[Position, int], int]  # a position and a seed give a cell
Sample = Callable[[int], int]  # the full size of a sample gives the size to run
Report = Iterator[str]


class Score(NamedTuple):
    won: int
    drawn: int
    lost: int

    def __str__(self) -> str:
        share = (self.won + self.drawn / 2) / sum(self)
        return f"{self.won} won, {self.drawn} drawn, {self.lost} lost: {share:.1%}"


def timed(function: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    started = time.perf_counter()
    return function(*arguments), time.perf_counter() - started


def level(name: str, seconds: float = 1.0) -> Player:
    return lambda position, seed: choose_move(position, name, seconds, seed)


def line_weight(position: Position, seed: int) -> int:
    """Wins, else blocks, else takes the cell with most weight, at 2^-missing for an open line."""
    weights = dict.fromkeys(position.legal_moves(), 0.0)
    for side in SIDES:
        for gaps in gaps_of_open_lines(position.rules, position.board, side):
            urgency = 10_000 if side == position.mover else 100
            for cell in gaps:
                weights[cell] += urgency if len(gaps) == 1 else 2.0 ** -len(gaps)
    most = max(weights.values())
    return random.Random(seed).choice([cell for cell in weights if weights[cell] == most])


def opening(rules: Rules, seed: int) -> Position:
    """Two to four random marks, away from the edge."""
    rng, inner = random.Random(seed), range(1, rules.size - 1)
    cells = [row * rules.size + column for row in inner for column in inner]
    position = Position.start(rules)
    for cell in rng.sample(cells, rng.randint(2, 4)):
        position = position.play(cell)
    return position


def is_dead(position: Position) -> bool:
    """Whether the Erdős–Selfridge theorem shows that neither side can force a win."""
    return all(
        sum(2.0 ** -len(gaps) for gaps in gaps_of_open_lines(position.rules, position.board, side))
        < (0.5 if side == position.mover else 1)
        for side in SIDES
    )


def play_out(
    position: Position, mover: Player, waiter: Player, seed: int, to_the_end: bool = True
) -> Position:
    rng = random.Random(seed)
    while not position.outcome and (to_the_end or not is_dead(position)):
        position = position.play(mover(position, rng.getrandbits(31)))
        mover, waiter = waiter, mover
    return position


def match(player: Player, rival: Player, starts: list[Position], to_the_end: bool = True) -> Score:
    """Two games from each start, with sides swapped."""
    results = Counter()
    for seed, start in enumerate(starts):
        for first, second, sign in (player, rival, 1), (rival, player, -1):
            outcome = play_out(start, first, second, seed, to_the_end).outcome
            winner = outcome and outcome.winner
            results[winner and (sign if winner == start.mover else -sign)] += 1
    return Score(results[1], results[None], results[-1])
