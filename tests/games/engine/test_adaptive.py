import pytest

from benchmarks.adaptive import series
from games.engine import LEVELS, Rules
from games.engine.adaptive import STEPS, decide, next_step
from tests.games.engine.boards import played


@pytest.mark.parametrize(
    ("step", "result", "before", "expected"),
    [(5, 1, 0, 6), (5, 1, 1, 7), (5, -1, 1, 4), (5, 0, 0, 5), (2, -1, -1, 1), (12, 1, 0, 12)],
)
def test_steps(step, result, before, expected):
    assert next_step(step, result, before) == expected


def test_its_weakest_moves_are_still_beside_the_action():
    position = played(40, 41, size=9, win_length=5)
    cells = {decide(position, 1, seed) for seed in range(100)}
    assert cells == {30, 31, 32, 33, 39, 42, 48, 49, 50, 51}


def test_in_other_variants_it_climbs_through_the_levels():
    position = played(variant="decay")
    assert tuple(dict.fromkeys(decide(position, step, 0) for step in STEPS)) == LEVELS


# Hard on the larger boards needs timed searches, so it is left to the benchmark.
@pytest.mark.parametrize(
    ("board", "level"),
    [((3, 3), "medium"), ((3, 3), "hard"), ((5, 4), "medium"), ((9, 5), "medium")],
)
def test_players_score_about_half_after_twenty_games(board, level, monkeypatch):
    monkeypatch.setattr("benchmarks.adaptive.SECONDS", 30)
    score, _ = series(Rules(*board), level, games=40, seed=0)
    assert 0.4 <= score <= 0.6
