from random import Random

import numpy as np
import pytest

from games.engine import SIDES, Rules, other
from games.engine.offline import ultimate as training
from games.engine.ultimate_search import patterns
from games.engine.ultimate_search.driver import WORTH
from games.engine.ultimate_search.evaluation import SURE, evaluate
from tests.games.engine.boards import random_game

POSITIONS = [p for seed in range(6) for p in random_game(Rules(variant="ultimate"), seed)[:-1]]


def test_a_side_has_no_chance_exactly_when_it_can_make_no_line():
    """Proofs of draws rest on this."""
    seen = set()
    for position in POSITIONS:
        _, *hopes = evaluate(position.memory, WORTH)
        sides = position.mover, other(position.mover)
        assert hopes == [position.can_make_line(side) for side in sides]
        seen.add(sum(hopes))
    assert seen == set(range(len(SIDES) + 1))


def test_training_fits_the_evaluation_that_plays():
    states = np.array([position.memory for position in POSITIONS])
    scores = np.tanh([evaluate(state, WORTH)[0] / SURE for state in states])
    weights = np.loadtxt(patterns.WEIGHTS)
    assert training.slope(weights, *training.inputs_of(states), scores)[0] == pytest.approx(
        0, abs=1e-5
    )


def test_training_lowers_the_error_and_repeats_itself(monkeypatch):
    monkeypatch.setattr(training, "STEPS", 40)
    examples = training.self_play(WORTH, Random(1))
    assert examples == training.self_play(WORTH, Random(1))
    states, results = map(np.array, zip(*examples, strict=True))
    first = training.first_weights()
    fitted, _ = training.fit(first, states, results, seed=0)
    before, after = (
        training.slope(w, *training.inputs_of(states), results)[0] for w in (first, fitted)
    )
    assert after < before / 2
