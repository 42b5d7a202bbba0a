"""An unsound cut-off shows here as a disagreement with plain minimax, or with the solver."""

import pytest

from games.engine import analyse, choose_move, textbook
from games.engine.search import proof, threats, weak
from games.engine.search.loading import load
from tests.games.engine.search.reference import (
    BOARDS,
    WIN,
    best_moves,
    board_name,
    late_positions,
    move_scores,
    sign,
)
from tests.positions import set_names, solved

AMPLE = 60  # seconds: every search here ends long before, with a proof


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_values_agree_with_textbook_minimax(rules):
    for position in late_positions(rules, empty=8, count=6):
        analysis = analyse(position, AMPLE)
        assert analysis.value == textbook.value(position), position.moves
        assert analysis.value == -textbook.value(position.play(analysis.best)), position.moves


@pytest.mark.parametrize("rules", BOARDS, ids=board_name)
def test_every_verdict_has_the_true_value_and_length(rules):
    for position in late_positions(rules, empty=8, count=4):
        truth = {
            cell: (sign(score), WIN - abs(score) if score else None)
            for cell, score in move_scores(position).items()
        }
        verdicts = analyse(position, AMPLE, every_move=True).verdicts
        assert {cell: verdict[:2] for cell, verdict in verdicts.items()} == truth, position.moves
        assert choose_move(position, "unbeatable", AMPLE) in best_moves(position), position.moves


@pytest.mark.parametrize("name", set_names("best-*"))
def test_best_moves_are_those_of_the_solver(name):
    for case in solved(name)[:8]:
        proven = analyse(case.position, AMPLE)
        assert proven.value == case.value and proven.best in case.best, case.moves
        analysis = analyse(case.position, 0.05, every_move=True)
        assert analysis.value in (case.value, None), case.moves
        for cell, verdict in analysis.verdicts.items():
            if verdict.value is not None:
                assert verdict.value <= case.value, (case.moves, cell)
                assert (verdict.value == case.value) == (cell in case.best), (case.moves, cell)


@pytest.mark.parametrize("name", ["best-4x4-k3", "best-4x4-k4", "best-5x5-k4", "best-6x6-k5"])
def test_each_prover_is_sound_by_itself(name):
    """In a whole search, the first part to answer would hide a fault in the others."""
    for case in solved(name):
        s = load(case.position)
        s.node_limit = 10**9
        wins = case.value == 1
        assert wins or not threats.quick_threat_win(s, 0, 0), case.moves
        assert not wins or weak.may_win(s, 0, 0, 0), case.moves
        assert (proof.plies_to_win(s, 0, 0, 0) > 0) == wins, case.moves
        assert (proof.plies_to_win(s, 0, 1, 0) > 0) == (case.value == -1), case.moves


@pytest.mark.parametrize("name", set_names("threats-*"))
def test_long_wins_by_threats_are_found_and_the_line_wins(name):
    for case in solved(name)[:4]:
        analysis = analyse(case.position, AMPLE)
        assert analysis.value == 1
        assert len(analysis.line) <= analysis.plies <= case.win_in
        end = case.position
        for cell in analysis.line:
            end = end.play(cell)
        assert end.outcome.winner == case.position.mover
