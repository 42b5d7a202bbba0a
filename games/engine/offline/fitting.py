"""Fitting the network to its lessons, by gradient descent."""

import numba
import numpy as np
from tqdm import trange

from games.engine.offline.selfplay import Lessons
from games.engine.search.learned import Network
from games.engine.search.workspace import KINDS, WIDTH, Ints

BATCH = 256
RATE = 0.006
DECAY = 0.02  # pulls towards 0 the weights that the lessons say little about
POOLING = 1 / 8  # scales the total of the features, which would otherwise swamp the rest
DECISIVE_SHARE, MOVE_SHARE = 0.03, 0.03  # of the loss, where the value's share is 1


def untrained(rng: np.random.Generator) -> Network:
    shapes = (2, KINDS, WIDTH), (WIDTH + 1, WIDTH), (2, WIDTH), (WIDTH + 1, WIDTH)
    spreads = 0.03, 0.15 * POOLING, 0.1, 0.05
    return Network(
        *(rng.normal(0, *each).astype("f4") for each in zip(spreads, shapes, strict=True))
    )


def fit(network: Network, lessons: Lessons, steps: int, rng: np.random.Generator) -> Network:
    """Adam, which moves each weight by its recent slope over the usual size of that slope."""
    weights = Network(*(array.copy() for array in network))
    means, squares = ([np.zeros_like(array) for array in weights] for _ in range(2))
    for step in trange(1, steps + 1, desc="fitting", unit=" steps"):
        chosen = rng.integers(len(lessons.best), size=BATCH)
        _, slopes = loss_and_slopes(weights, Lessons(*(array[chosen] for array in lessons)))
        rate = RATE * min(step / 100, 1 - step / steps)
        for array, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / step) * (slope * slope - square)
            scale = POOLING if array is weights.summing else 1
            array -= rate * (scale * mean / (np.sqrt(square) + 1e-7) + DECAY * array)
    return weights


def loss_and_slopes(network: Network, lessons: Lessons) -> tuple[Ints, Network]:
    """The cross-entropy of the value, of `decisive` and of the move; and the way to raise them."""
    count = len(lessons.best)
    rows, ones = np.arange(count), np.ones((count, 1), "f4")

    # Forwards, as in search/network.py.
    features, total = _see(network.seeing, lessons.kinds)
    total = np.hstack([total, ones])
    summary = np.maximum(total @ network.summing, 0)
    chances = 1 / (1 + np.exp(-(summary @ network.judging.T).clip(-15, 15)))
    extended = np.hstack([summary, ones])
    wanted = extended @ network.choosing
    odds = np.where(lessons.kinds[:, :, 0] < 0, -np.inf, (features @ wanted[:, :, None])[:, :, 0])
    moves = np.exp(odds - odds.max(axis=1, keepdims=True))
    moves /= moves.sum(axis=1, keepdims=True)

    truth = np.stack([(lessons.value + 1) / 2, lessons.decisive], axis=1).astype("f4")
    judged = truth * np.log(chances) + (1 - truth) * np.log(1 - chances)
    losses = -np.append(judged.mean(axis=0), np.log(moves[rows, lessons.best] + 1e-9).mean())

    # Backwards: by_x is the slope of the loss with respect to x.
    by_judged = (chances - truth) * np.array([1, DECISIVE_SHARE], "f4") / count
    moves[rows, lessons.best] -= 1
    by_odds = moves * (MOVE_SHARE / count)
    by_wanted = (by_odds[:, None, :] @ features)[:, 0]
    by_summary = (by_judged @ network.judging + by_wanted @ network.choosing[:-1].T) * (summary > 0)
    by_total = by_summary @ network.summing[:-1].T
    return losses, Network(
        _by_seeing(lessons.kinds, features, by_total, by_odds, wanted),
        total.T @ by_summary,
        by_judged.T @ summary,
        extended.T @ by_wanted,
    )


@numba.njit()
def _see(seeing: Ints, kinds: Ints) -> tuple[Ints, Ints]:
    """Each cell's features, and each board's total."""
    boards, cells, _ = kinds.shape
    width = seeing.shape[2]
    features = np.zeros((boards, cells, width), np.float32)
    total = np.zeros((boards, width), np.float32)
    for board, cell in np.ndindex(boards, cells):
        a, b, c, d = kinds[board, cell]
        for unit in range(width if a >= 0 else 0):
            seen = seeing[0, a, unit] + seeing[0, b, unit] + seeing[1, c, unit] + seeing[1, d, unit]
            features[board, cell, unit] = max(seen, np.float32(0))
            total[board, unit] += features[board, cell, unit]
    return features, total


@numba.njit()
def _by_seeing(kinds: Ints, features: Ints, by_total: Ints, by_odds: Ints, wanted: Ints) -> Ints:
    boards, cells, width = features.shape
    slopes, by_seen = np.zeros((2, KINDS, width), np.float32), np.zeros(width, np.float32)
    for board, cell in np.ndindex(boards, cells):
        if kinds[board, cell, 0] < 0:
            continue
        for unit in range(width):
            slope = by_total[board, unit] + by_odds[board, cell] * wanted[board, unit]
            by_seen[unit] = slope * (features[board, cell, unit] > 0)
        for direction in range(4):
            slopes_of_kind = slopes[direction // 2, kinds[board, cell, direction]]
            for unit in range(width):
                slopes_of_kind[unit] += by_seen[unit]
    return slopes
