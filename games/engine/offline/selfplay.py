"""Games that the search plays against itself, turned into lessons for the network."""

import random
from typing import NamedTuple

import numpy as np

from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.search.driver import Search
from games.engine.search.learned import Network, install
from games.engine.search.patterns import LENGTH, kinds, patterns
from games.engine.search.scores import SURE
from games.engine.search.weak import may_win
from games.engine.search.workspace import ANYWHERE, Ints

SIZES = (9, 9, 9, 9, 9, 9, 8, 7)
WANDERING = 0.06  # the share of moves that are not the best, so that bad positions are seen too
DRAW_NODES = 200  # for proving that there is nothing left to play for
FORESIGHT = 0.7  # how much of a position's value comes from the rest of the game


class Lessons(NamedTuple):
    """Each array has a row for each position."""

    kinds: Ints  # [cell, direction], and -1 on a cell that is not empty
    value: Ints  # from -1 to 1, for the side to move
    decisive: Ints  # whether someone won the game
    best: Ints


_ROW = np.dtype(
    [("kinds", "i2", (ANYWHERE, 4)), ("value", "f8"), ("decisive", "?"), ("best", "i8")]
)


class _Turn(NamedTuple):
    kinds: Ints | None  # None if there is nothing to learn from it
    score: float
    best: int
    followed: bool  # whether `best` was played


def joined(parts: list[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def play_game(network: Network | None, nodes: int, seed: int) -> Lessons:
    """Play until the result is proven. Without a network, the search guesses by counting lines."""
    rng = random.Random(seed)
    position, turns = _opening(rng), []
    while True:
        search = Search(position, rng.getrandbits(31))
        s, known = search.s, search.known
        install(s, position, network)
        search.guess(nodes)
        best, result = known.best(), known.value()
        cell = best if rng.random() > WANDERING else rng.choice(known.moves[:12])
        # The search never asks the network about a forced block.
        seen = None if s.urgency[best] else kinds_in(position)
        turns.append(_Turn(seen, max(-1, min(known.score(best) / SURE, 1)), best, cell == best))
        position = position.play(cell)
        s.node_limit = s.nodes + DRAW_NODES
        is_dead = not (may_win(s, 0, 0, 0) or may_win(s, 0, 1, 0))
        if result is not None or is_dead or position.outcome:
            return _lessons(turns, result or 0)


def _opening(rng: random.Random) -> Position:
    """A few random marks, more often near the centre."""
    size = rng.choice(SIZES)
    position, spread = Position.start(Rules(size, LENGTH)), rng.uniform(1, 3)
    for _ in range(rng.randint(1, 7)):
        row, column = (round(rng.gauss((size - 1) / 2, spread)) % size for _ in range(2))
        if row * size + column in position.legal_moves():
            position = position.play(row * size + column)
    return position


def kinds_in(position: Position) -> Ints:
    seen, empty = np.full((ANYWHERE, 4), -1, np.int16), list(position.legal_moves())
    seen[empty] = kinds()[0, patterns(position).reshape(-1, 4)[empty]]
    return seen


def _lessons(turns: list[_Turn], result: int) -> Lessons:
    """From the end backwards, blend each search's score with what came of following it."""
    rows, value = [], float(result)
    for turn in reversed(turns):
        value = turn.score + FORESIGHT * turn.followed * (value - turn.score)
        if turn.kinds is not None:
            rows.append((turn.kinds, value, result != 0, turn.best))
        value = -value
    table = np.array(rows, _ROW)  # there may be no rows, if the opening decided the game
    return Lessons(*(table[name] for name in Lessons._fields))
