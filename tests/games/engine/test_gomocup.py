"""The benchmark's two ends of the Gomocup protocol, against each other."""

import os
import sys
from pathlib import Path

import pytest

from benchmarks.engine import brain
from benchmarks.engine.gomocup import Engine
from benchmarks.engine.players import is_dead
from tests.positions import after


def test_an_engine_is_told_a_board_and_then_only_the_moves():
    env = os.environ | {"PYTHONPATH": str(Path(brain.__file__).parents[2])}
    with Engine([sys.executable, brain.__file__], 0.01, env) as engine:
        position = after([9, 8, 10, 80, 11, 44, 12], 9, 5)
        assert engine(position, 0) == 13
        assert engine(after([*position.moves, 13, 79], 9, 5), 0) in position.legal_moves()
        assert engine(after([0, 7, 1, 8, 2, 9, 3, 10], 7, 5), 0) == 4


def test_an_engine_that_refuses_is_reported():
    script = "input(); print('ERROR no such size', flush=True); input()"
    with (
        Engine([sys.executable, "-c", script], 1) as engine,
        pytest.raises(RuntimeError, match="size"),
    ):
        engine.start(9)


def test_a_game_is_not_called_dead_while_a_side_can_win():
    assert not is_dead(after([4, 1]))
    assert is_dead(after([4, 0, 2, 6, 3, 5]))
