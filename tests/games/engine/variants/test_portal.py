import pytest

from games.engine import Outcome, Rules
from tests.games.engine.boards import drawn

BOARD = """
    X X . . X
    . . . . .
    . . . O .
    . . . . O
    O . . . .
"""


def test_a_row_runs_off_one_side_and_on_at_the_other():
    position = drawn(BOARD, variant="portal")
    assert position.play(3).outcome == Outcome("X", (3, 4, 0, 1), "line")
    assert position.view(None).cues == {"wraps": True}


def test_a_diagonal_wraps_too():
    assert drawn(BOARD, "O", variant="portal").play(7).outcome.line == (7, 13, 19, 20)


@pytest.mark.parametrize(("size", "length", "count"), [(4, 3, 64), (4, 4, 16), (9, 6, 324)])
def test_every_cell_is_in_as_many_lines_as_any_other(size, length, count):
    lines = Rules(size, length, "portal").lines("X")
    assert len(lines) == count
    assert len({sum(cell in line for line in lines) for cell in range(size * size)}) == 1
