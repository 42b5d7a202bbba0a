import pytest

from games.engine import Outcome
from tests.games.engine.boards import drawn, flat, played


def test_the_favoured_side_starts_with_two_marks_and_x_still_moves_first():
    position = played(variant="unfair", size=5, options={"favoured": "O"})
    assert position.board == flat("""
        . . . . .
        . . O . .
        . . . . .
        . O . . .
        . . . . .
    """)
    assert (position.turn, position.moves) == ("X", ())


@pytest.mark.parametrize("size", range(5, 10))
def test_the_two_marks_share_no_line(size):
    position = played(variant="unfair", size=size)
    counts = {[position.board[c] for c in line].count("X") for line in position.rules.lines("X")}
    assert (position.board.count("X"), max(counts)) == (2, 1)


def test_only_the_favoured_side_wins_with_a_shorter_line():
    board = """
        X X . . .
        O O . . .
        . . . . .
        . . . . .
        . . . . .
    """
    rules = {"variant": "unfair", "options": {"favoured": "O", "edge": "line"}}
    assert drawn(board, "X", **rules).play(2).outcome is None
    assert drawn(board, "O", **rules).play(7).outcome == Outcome("O", (5, 6, 7), "line")
    assert drawn(board, **rules).view(None).cues["note"] == "O needs only 3 in a row; X needs 4."
