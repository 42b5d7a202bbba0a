import os

import pytest

from games.engine import IllegalMove, Rules
from tests.games.engine.boards import played, random_game

TOP_LEFT = (0, 1, 2, 9, 10, 11, 18, 19, 20)
# O takes the top left board's middle row, and is then sent back to it.
O_CAPTURES = (0, 9, 27, 10, 30, 11)


def ultimate(*cells):
    return played(*cells, variant="ultimate")


def test_the_square_taken_sends_the_opponent_to_that_board():
    assert len(ultimate().legal_moves()) == 81
    position = ultimate(30)
    assert position.legal_moves() == TOP_LEFT
    assert position.view(None).cues == {"block": 3, "active": list(TOP_LEFT), "captured": []}
    with pytest.raises(IllegalMove) as refusal:
        position.play(40)
    assert refusal.value.code == "wrong_board"


def test_being_sent_to_a_won_board_frees_the_choice_of_open_boards():
    position = ultimate(*O_CAPTURES, 33)
    assert position.view(None).cues["captured"] == [{"cells": list(TOP_LEFT), "by": "O"}]
    assert set(position.legal_moves()) == set(range(81)) - {*TOP_LEFT, 27, 30, 33}


def test_a_win_is_three_captured_boards_and_a_draw_leaves_none_open():
    owners = set()
    for seed in range(40):
        end = random_game(Rules(variant="ultimate"), seed)[-1]
        captured = {board["cells"][4]: board["by"] for board in end.view(None).cues["captured"]}
        owners |= set(captured.values())
        if winner := end.outcome.winner:
            assert end.outcome.line in end.rules.lines(winner)
            assert [captured[centre] for centre in end.outcome.line] == [winner] * 3
        else:
            assert len(captured) == 9
    assert owners == {"X", "O", None}


def test_the_rules_agree_with_openspiel_on_random_games():
    if not os.environ.get("CI"):  # there, it must not go missing unnoticed
        pytest.importorskip("pyspiel", reason="OpenSpiel is not installed: make .venv/.peers")
    from benchmarks.openspiel_ultimate import PeerGame

    for seed in range(200):
        peer, positions = PeerGame(), random_game(Rules(variant="ultimate"), seed)
        for position in positions[1:]:
            assert list(position.undo().legal_moves()) == peer.legal_moves()
            peer.play(position.action.cell)
        assert peer.state.is_terminal()
        assert peer.state.returns()[0] == {"X": 1, "O": -1, None: 0}[positions[-1].outcome.winner]
