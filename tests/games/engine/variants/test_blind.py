from dataclasses import replace

import pytest

from games.engine import Action, IllegalMove, Outcome, Rules
from tests.games.engine.boards import flat, played, random_game

SEATS = ("X", "O", None)


def blind(*steps):
    return played(*steps, variant="blind", size=3)


def test_only_the_last_mark_shows():
    for seat in SEATS:
        view = blind(0, 4, 8).view(seat)
        assert (view.board, view.moves, view.last) == (flat("... ... ..X"), (8,), 8)
        assert view.legal == (0, 1, 2, 3, 4, 5, 6, 7)


def test_a_taken_cell_is_revealed_for_good_and_costs_the_turn():
    position = blind(0, 4, 8, 0)
    assert (position.turn, position.board) == ("X", flat("X.. .O. ..X"))
    view = position.play(2).view(None)
    assert (view.board, view.moves, view.cues["revealed"]) == (flat("X.X ... ..."), (0, 2), [0])


def test_three_such_turns_running_lose():
    assert blind(0, 4, 8, 0, 1, 4, 5, 8).outcome == Outcome("X", (), "missed_turns")
    assert blind(0, 4, 8, 0, 1, 4, 5, 2, 3, 8).outcome is None


def test_a_peek_keeps_the_turn_and_shows_the_board_to_the_peeker_alone():
    position = blind(0, 4, "peek")
    assert position.view("X").cues["flash"] == {"board": flat("X.. .O. ..."), "seconds": 2}
    assert position.view("O") == position.undo().view("O")
    assert position.view(None) == position.undo().view(None)
    assert "flash" not in position.play(8).view("X").cues


def test_each_side_has_one_peek():
    position = blind(0, 4, "peek", 8, "peek", 1)
    assert position.view("X").actions == ("move",)
    with pytest.raises(IllegalMove, match="had your peek"):
        position.apply(Action("peek"))


def test_the_final_move_list_has_every_mark_and_no_miss():
    view = blind(0, 3, 1, 0, 2).view(None)
    assert (view.board, view.moves) == (flat("XXX O.. ..."), (0, 3, 1, 2))


def test_no_view_depends_on_a_hidden_mark():
    for seed in range(30):
        for position in random_game(Rules(variant="blind"), seed)[:-1]:
            view = position.view(None)
            bare_memory = position.memory._replace(marks=view.moves)
            bare = replace(position, board=view.board, memory=bare_memory, previous=None)
            for seat in SEATS:
                has_peeked = position.action == Action("peek") and seat == position.turn
                assert (position.view(seat) == bare.view(seat)) or has_peeked
            chosen_twice = {cell for cell in position.moves if position.moves.count(cell) > 1}
            showing = {cell for cell, mark in enumerate(view.board) if mark != "."}
            assert showing - {view.last} <= chosen_twice
