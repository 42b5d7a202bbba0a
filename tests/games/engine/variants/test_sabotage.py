from dataclasses import replace
from itertools import pairwise

import pytest

from games.engine import IllegalMove, Rules
from games.engine.variants.sabotage import Hazard, Schedule
from tests.games.engine.boards import drawn, flat, played, random_game

BOARD = """
    X O . .
    # X . .
    . . . .
    O . . .
"""


def about_to_strike(kind, *cells, board=BOARD, win_length=3):
    position = drawn(board, variant="sabotage", win_length=win_length)
    return replace(position, memory=Schedule(0, 1, Hazard(kind, cells)))


def test_a_bomb_clears_marks_but_not_frost():
    assert about_to_strike("bomb", 0, 1, 4, 5).play(3).board == flat("...X #... .... O...")


def test_a_line_wins_before_the_bomb_falls():
    assert about_to_strike("bomb", 0, 1, 4, 5).play(10).outcome.line == (0, 5, 10)


def test_frost_takes_a_cell_for_good():
    position = about_to_strike("frost", 10).play(3).play(2)
    assert position.board[10] == "#"
    with pytest.raises(IllegalMove, match="frozen"):
        position.play(10)
    assert position.play(15).outcome is None


def test_a_mark_keeps_the_frost_away():
    assert about_to_strike("frost", 3).play(3).board[3] == "X"


def test_the_board_is_full_only_after_the_strike():
    board = "XOXO XOXO OXOX OX.."
    assert about_to_strike("frost", 15, board=board, win_length=4).play(14).outcome.reason == "full"
    board = "XOXO XOXO OXOX OX.#"
    position = replace(about_to_strike("bomb", 0, 1, 4, 5, board=board, win_length=4), mover="O")
    assert position.play(14).legal_moves() == (0, 1, 4, 5)


def test_hazards_are_limited_and_both_sides_are_warned_of_each():
    kinds = set()
    for seed in range(20):
        strikes = 0
        for before, after in pairwise(random_game(Rules(6, 6, "sabotage", seed=seed), seed)):
            cell = after.action.cell
            struck = {c for c in range(36) if c != cell and before.board[c] != after.board[c]}
            if struck:
                strikes += 1
                kinds |= {after.board[c] for c in struck}
                assert struck <= set(before.view(None).cues["warning"])
                assert struck <= set(before.undo().view(None).cues["warning"])
        assert 1 <= strikes <= 6
    assert kinds == {".", "#"}


def test_a_stored_seed_always_gives_the_same_hazards():
    warnings = [
        played(0, 12, 24, variant="sabotage", size=5, seed=s).view(None).cues["warning"]
        for s in range(4)
    ]
    assert warnings == [[11, 12, 16, 17], [7, 8, 12, 13], [0, 1, 5, 6], [12, 13, 17, 18]]


def test_the_seed_does_not_show_before_the_warning():
    views = [played(0, 12, variant="sabotage", seed=seed).view("X") for seed in range(10)]
    assert all(view == views[0] for view in views)
