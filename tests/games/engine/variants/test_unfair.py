import pytest

from games.engine import Outcome, Position, Rules, analyse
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
    position = played(variant="unfair", size=size, options={"favoured": "X"})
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
    rules = {"variant": "unfair", "win_length": 4, "options": {"favoured": "O", "edge": "line"}}
    assert drawn(board, "X", **rules).play(2).outcome is None
    assert drawn(board, "O", **rules).play(7).outcome == Outcome("O", (5, 6, 7), "line")
    position = drawn(board, **rules)
    assert position.view(None).cues == {"needs": {"X": 4, "O": 3}}
    reminder = position.rules.kind.reminder(position.rules)
    assert [reminder.text_for(reader) for reader in (None, "O", "X")] == [
        "O needs only 3 in a row; X needs 4.",
        "You need only 3 in a row; X needs 4.",
        "O needs only 3 in a row; you need 4.",
    ]


@pytest.mark.parametrize("options", [{}, {"favoured": "X"}])
def test_the_default_board_is_a_proven_draw(options):
    rules = Rules(variant="unfair", options=options)
    assert (rules.size, rules.win_length) == (6, 5)
    assert analyse(Position.start(rules), seconds=60).value == 0


@pytest.mark.parametrize("size", range(5, 10))
def test_by_default_the_side_that_starts_needs_five_moves_or_more(size):
    start = played(variant="unfair", size=size)
    assert "X" not in start.board
    assert start.rules.win_length >= 5
