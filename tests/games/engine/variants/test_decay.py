from dataclasses import replace

import pytest

from games.engine import IllegalMove, Outcome
from tests.games.engine.boards import flat, played

# Eight cells that the marks can follow each other round for ever.
CYCLE = (0, 1, 2, 5, 8, 7, 6, 3)


def test_one_mark_too_many_removes_the_oldest():
    position = played(0, 1, 2, 5, 8, 7, variant="decay")
    assert position.board == flat("XOX ..O .OX")
    assert position.play(3).board == flat(".OX X.O .OX")


def test_each_sides_oldest_mark_fades_beforehand():
    faded = [played(*CYCLE[:n], variant="decay").view(None).cues.get("faded") for n in range(4, 8)]
    assert faded == [None, [0], [0, 1], [1, 2]]


def test_the_fading_cell_cannot_be_played_until_the_next_turn():
    position = played(*CYCLE[:6], variant="decay")
    with pytest.raises(IllegalMove, match="fading"):
        position.play(0)
    assert position.play(6).play(0).board[0] == "O"


def test_the_removal_comes_before_the_win_check():
    position = played(0, 3, 1, 4, 8, 7, variant="decay")
    assert position.board == flat("XX. OO. .OX")
    assert position.play(2).outcome is None


def test_a_larger_board_keeps_more_marks():
    position = played(*range(10), size=4, win_length=4, variant="decay")
    assert position.board == flat("..XO XOXO XO.. ....")


def test_a_position_seen_three_times_is_a_draw():
    position = played(*CYCLE, *CYCLE, *CYCLE[:6], variant="decay")
    assert position.outcome == Outcome(None, (), "repetition")


def test_the_200th_move_is_a_draw_unless_it_wins():
    position = played(0, 3, 1, variant="decay").play(4)
    late = replace(position, memory=position.memory._replace(played=199))
    assert late.play(8).outcome == Outcome(None, (), "move_limit")
    assert late.play(2).outcome.winner == "X"
