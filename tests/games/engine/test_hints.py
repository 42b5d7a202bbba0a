import pytest

from games.engine import Analysis, analyse
from games.engine.hints import explain
from tests.games.engine.boards import played


@pytest.mark.parametrize(
    ("moves", "cells", "reason"),
    [
        ((0, 3, 1, 4), {2}, "wins"),
        ((0, 4, 1), {2}, "blocks"),
        ((0, 1, 4, 8), {3, 6}, "makes_fork"),
        ((0, 4, 8), {1, 3, 5, 7}, "stops_fork"),
        ((0,), {4}, "holds_draw"),
        ((0, 1), {3, 4, 6}, "forces_win"),
    ],
)
def test_reasons(moves, cells, reason):
    position = played(*moves)
    hint = explain(position, analyse(position, seconds=30, seed=0))
    assert hint.cell in cells
    assert hint.reason == reason


@pytest.mark.parametrize(("value", "reason"), [(None, "looks_best"), (-1, "resists")])
def test_a_guess_or_a_lost_cause_is_called_one(value, reason):
    found = Analysis(value, None, -0.5, best=30, line=(30,), depth=1, nodes=1, verdicts={})
    assert explain(played(40, size=9, win_length=5), found).reason == reason
