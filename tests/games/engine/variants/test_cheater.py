from dataclasses import replace

import pytest

from games.engine import Action, IllegalMove, Rules
from tests.games.engine.boards import drawn, flat, played, random_game, told

BOARD = """
    X X . . .
    O . . . .
    . . . . .
    . . . . .
    . . . . O
"""


def may_cheat(position):
    return "cheat" in position.view(position.turn).actions


def x_to_move(allowed, board=BOARD):
    positions = (drawn(board, variant="cheater", seed=seed) for seed in range(100))
    return next(position for position in positions if may_cheat(position) == allowed)


def test_about_one_turn_in_five_allows_a_cheat():
    turns = [
        may_cheat(played(*range(n), variant="cheater", seed=s))
        for s in range(250)
        for n in range(4)
    ]
    assert 170 < sum(turns) < 230


def test_a_cheat_adds_a_mark_or_flips_one():
    assert x_to_move(True).apply(Action("move", 12, 13)).board == flat(
        "XX... O.... ..XX. ..... ....O"
    )
    assert x_to_move(True).apply(Action("move", 12, 5)).board == flat(
        "XX... X.... ..X.. ..... ....O"
    )


@pytest.mark.parametrize(
    ("allowed", "cell", "cheat", "message"),
    [
        (False, 12, 13, "cannot cheat on this turn"),
        (True, 12, 12, "another empty cell"),
        (True, 12, 0, "another empty cell"),
        (True, 2, 3, "cannot complete a line"),
        (True, 5, 12, "taken"),
    ],
)
def test_a_bad_cheat_is_refused(allowed, cell, cheat, message):
    with pytest.raises(IllegalMove, match=message):
        x_to_move(allowed).apply(Action("move", cell, cheat))


def test_a_cheat_cannot_fill_the_board():
    position = x_to_move(True, "XXOOX OOXXO XXOOX OOXXO XXO..")
    with pytest.raises(IllegalMove, match="end the game"):
        position.apply(Action("move", 23, 24))


def test_a_right_call_undoes_the_cheat_and_costs_the_cheater_a_turn():
    position = x_to_move(True).apply(Action("move", 12, 5)).apply(Action("call"))
    assert position.board == flat("XX... O.... ..X.. ..... ....O")
    assert position.view("O").actions == ("move",)
    assert [position.turn, position.play(6).turn, position.play(6).play(7).turn] == ["O", "O", "X"]
    assert "call" not in position.play(6).view("O").actions


def test_a_wrong_call_costs_the_caller_their_turn():
    honest = x_to_move(True).play(12)
    position = honest.apply(Action("call"))
    assert (position.turn, position.board) == ("X", honest.board)
    assert told(position) == ["O called wrongly, and loses the turn."]


@pytest.mark.parametrize("steps", [(), (0, "call")])
def test_a_call_comes_only_straight_after_a_mark(steps):
    with pytest.raises(IllegalMove, match="straight after"):
        played(*steps, "call", variant="cheater")


def test_no_view_tells_who_could_cheat_or_who_did():
    for seed in range(10):
        for position in random_game(Rules(5, variant="cheater", seed=seed), seed)[:-1]:
            honest = position.memory.honest and position.board
            innocent = replace(
                position,
                rules=replace(position.rules, seed=seed + 1),
                memory=position.memory._replace(honest=honest),
                previous=None,
            )
            for seat in ("X", "O", None):
                view, expected = position.view(seat), innocent.view(seat)
                assert (view.moves, view.last) == ((), None)
                assert view._replace(actions=()) == expected._replace(actions=())
                own_secret = {"cheat"} if seat == position.turn else set()
                assert set(view.actions) ^ set(expected.actions) <= own_secret


def test_a_wrong_call_tells_the_caller_nothing_of_the_opponents_next_turn():
    chances = set()
    for seed in range(200):
        caller = played(0, variant="cheater", seed=seed)
        chances.add((may_cheat(caller), may_cheat(caller.apply(Action("call")))))
    assert len(chances) == 4
