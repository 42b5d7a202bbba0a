"""Measures taken by playing."""

from itertools import combinations

from benchmarks.engine import peers
from benchmarks.engine.players import Report, Sample, level, line_weight, match, opening
from games.engine import LEVELS, Position, Rules

FIVE_IN_A_ROW = Rules(9, 5)


def mcts(sample: Sample) -> Report:
    """Unbeatable at 20 ms against OpenSpiel's MCTS at 200 ms."""
    for size, length in (5, 4), (7, 5), (9, 6), (9, 5):
        starts = [Position.start(Rules(size, length))] * sample(10)
        score = match(level("unbeatable", 0.02), peers.open_spiel_mcts(0.2), starts)
        yield f"{size}/{length}: {score}"


def weight(sample: Sample) -> Report:
    """Unbeatable at 100 ms against the player who takes the cell of most line weight."""
    starts = [opening(FIVE_IN_A_ROW, seed) for seed in range(1000, 1000 + sample(50))]
    yield f"9/5: {match(level('unbeatable', 0.1), line_weight, starts)}"


def levels(sample: Sample) -> Report:
    """Each level against each below it, with Unbeatable at 20 ms."""
    for size, length in (3, 3), (5, 4), (7, 4), (9, 5):
        starts = [Position.start(Rules(size, length))] * sample(100 if size == 3 else 10)
        for lower, higher in combinations(LEVELS, 2):
            score = match(level(higher, 0.02), level(lower, 0.02), starts)
            yield f"{size}/{length}, {higher} against {lower}: {score}"


def selfplay(sample: Sample) -> Report:
    """What more time is worth: Unbeatable at 40 ms against itself at 5 ms."""
    starts = [opening(FIVE_IN_A_ROW, seed) for seed in range(sample(25))]
    yield f"9/5: {match(level('unbeatable', 0.04), level('unbeatable', 0.005), starts)}"
