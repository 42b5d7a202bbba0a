"""Fits Ultimate's evaluation to self-play: python -m games.engine.offline.ultimate

Each round plays games with the weights so far, and moves them towards how those games went.
"""

import argparse
from itertools import chain
from random import Random

import numpy as np

from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.ultimate_search import patterns
from games.engine.ultimate_search.driver import Search
from games.engine.ultimate_search.evaluation import LINES_WEIGHT, SURE
from games.engine.ultimate_search.patterns import BONUS, DIGITS, OUTPUTS, ROLES
from games.engine.ultimate_search.workspace import Array
from games.engine.variants.ultimate import BOARD_LINES, CELL_OF_MOVE
from games.engine.variants.ultimate_rules import ACTIVE, MARKS, SIDE, State

DEPTH = 6
RANDOM_PLIES = 6
SLIPS = 0.04  # the share of later moves that are random, so that bad positions are seen too
TRUST = 0.75  # in how the game went on, against the search's own score
STEPS, BATCH, RATE = 1500, 1024, 0.01
LINES = np.array(BOARD_LINES.lines)
FEATURES, ODDS = patterns.described()


def first_weights() -> Array:
    """Each side's chance of a board is its plain odds."""
    features = FEATURES.shape[1]
    weights = np.zeros((len(ROLES), features, len(OUTPUTS)))
    weights[:, 1, patterns.MY_CHANCE] = weights[:, features // 2, patterns.THEIR_CHANCE] = 1
    return weights


def self_play(worth: Array, rng: Random) -> list[tuple[State, float]]:
    """The states of one game, each with the result that its mover should expect."""
    position, turns = Position.start(Rules(variant="ultimate")), []
    while not position.outcome:
        search = Search(position, rng, worth=worth)
        search.deepen(2)
        search.deepen(DEPTH)
        best = search.best()
        slips = len(position.moves) < RANDOM_PLIES or rng.random() < SLIPS
        turns.append((position.memory, np.tanh(search.score(best) / SURE), slips))
        position = position.play(CELL_OF_MOVE[rng.choice(search.moves) if slips else best])
    examples, later = [], -1.0 if position.outcome.winner else 0.0
    for state, score, slipped in reversed(turns):
        later = score if slipped else (1 - TRUST) * score - TRUST * later
        examples.append((state, later))
    return examples


def inputs_of(states: Array) -> tuple[Array, Array]:
    """The role and the pattern of each board of each state."""
    marks = DIGITS[states[:, MARKS : MARKS + 18].reshape(-1, 2, 9)]
    rows, side, active = np.arange(len(states)), states[:, SIDE], states[:, ACTIVE, None]
    roles = (active >> np.arange(9) & 1) * (1 + (active & (active - 1) != 0))
    return roles, marks[rows, side] + 2 * marks[rows, 1 - side]


def slope(weights: Array, roles: Array, boards: Array, results: Array) -> tuple[float, Array]:
    """The mean squared error of `evaluate` on these examples, and the way that raises it."""
    features, odds = FEATURES[boards], ODDS[boards]
    features = np.concatenate([features * (roles == role)[..., None] for role in ROLES], axis=2)
    sums = features @ weights.reshape(-1, len(OUTPUTS))
    in_doubt = (odds > 0) & (odds < 1)
    chances = np.where(in_doubt, 1 / (1 + np.exp(-sums[..., :BONUS])), odds)
    products = chances[:, LINES].prod(axis=2)  # [example, line, side]
    roots = np.sqrt(products.sum(axis=1)) + 1e-9
    errors = np.tanh(LINES_WEIGHT * roots @ [1, -1] + sums[..., BONUS].sum(axis=1)) - results

    through = np.eye(9)[LINES].sum(axis=1).T @ products  # [example, board, side]
    by_chance = LINES_WEIGHT * through * (1 - chances) * in_doubt * ([1, -1] / (2 * roots))[:, None]
    by_sums = np.dstack([by_chance, np.ones(boards.shape)]) * errors[:, None, None]
    gradient = np.tensordot(features, by_sums, axes=([0, 1], [0, 1]))
    return float(np.mean(errors**2)), gradient.reshape(weights.shape)


def fit(weights: Array, states: Array, results: Array, seed: int) -> tuple[Array, float]:
    """Gradient descent by Adam's rule. Returns the new weights and their error."""
    roles, boards = inputs_of(states)
    rng, mean, square, errors = np.random.default_rng(seed), 0.0, 0.0, []
    for step in range(STEPS):
        batch = rng.integers(len(results), size=BATCH)
        error, gradient = slope(weights, roles[batch], boards[batch], results[batch])
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        weights = weights - RATE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-9)
        errors.append(error)
    return weights, float(np.mean(errors[-100:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    weights, rng = first_weights(), Random(given.seed)
    for number in range(1, given.rounds + 1):
        worth = patterns.worth_table(weights)
        games = [self_play(worth, rng) for _ in range(given.games)]
        states, results = map(np.array, zip(*chain(*games), strict=True))
        weights, error = fit(weights, states, results, rng.getrandbits(32))
        print(f"Round {number}: {len(results):,} positions, error {error:.4f}", flush=True)
    header = "Made by games.engine.offline.ultimate. Rows are roles and features; columns, outputs."
    np.savetxt(patterns.WEIGHTS, weights.reshape(-1, len(OUTPUTS)), "%8.4f", header=header)


if __name__ == "__main__":
    main()
