import numpy as np
import pytest

from games.engine.offline import fitting, selfplay
from games.engine.offline.network import Round, train
from games.engine.offline.selfplay import joined, play_game
from tests.positions import after


@pytest.fixture(scope="module")
def lessons():
    return joined([play_game(None, 100, seed) for seed in range(4)])


def test_the_slopes_are_those_of_the_loss(lessons):
    network = fitting.untrained(np.random.default_rng(0))
    shares = [1, fitting.DECISIVE_SHARE, fitting.MOVE_SHARE]
    _, slopes = fitting.loss_and_slopes(network, lessons)
    for name, slope in slopes._asdict().items():
        step = 1e-3 * slope / np.linalg.norm(slope)
        above, below = (
            fitting.loss_and_slopes(network._replace(**{name: weights}), lessons)[0] @ shares
            for weights in (getattr(network, name) + step, getattr(network, name) - step)
        )
        assert (above - below) / 2 == pytest.approx((slope * step).sum(), rel=0.1), name


def test_fitting_lowers_the_loss(lessons):
    rng = np.random.default_rng(0)
    before = fitting.untrained(rng)
    fitted = fitting.fit(before, lessons, 100, rng)
    losses = [fitting.loss_and_slopes(network, lessons)[0] for network in (before, fitted)]
    assert (losses[1] < losses[0]).all()


def test_a_seed_gives_the_same_weights_with_any_processes_and_after_an_interruption(tmp_path):
    rounds = [Round(games=3, nodes=100, steps=5)] * 2
    whole = train(rounds, 1, 2, tmp_path / "whole")
    train(rounds[:1], 1, 1, tmp_path / "parts")
    assert all(map(np.array_equal, whole, train(rounds, 1, 1, tmp_path / "parts")))


def test_a_game_that_its_opening_decides_teaches_nothing(monkeypatch, lessons):
    monkeypatch.setattr(selfplay, "_opening", lambda _: after([1, 60, 2, 70, 3, 80, 4], 9, 5))
    assert len(joined([lessons, play_game(None, 100, 0)]).best) == len(lessons.best)
