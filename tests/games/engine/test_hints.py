from random import Random

import pytest

from games.engine import Analysis, Position, Rules, analyse, other
from games.engine.board import empty_cells, put
from games.engine.hints import explain
from games.engine.setup import set_up
from games.engine.ultimate_hints import BOARDS
from tests.games.engine.boards import played, random_game
from tests.positions import solved


@pytest.mark.parametrize(
    ("moves", "cells", "reason"),
    [
        ((0, 3, 1, 4), {2}, "wins"),
        ((0, 4, 1), {2}, "blocks"),
        ((0, 1, 4, 8), {3, 6}, "makes_fork"),
        ((0, 4, 8), {1, 3, 5, 7}, "stops_fork"),
        ((0,), {4}, "holds_draw"),
        ((0, 1), {3, 4, 6}, "forces_win"),
    ],
)
def test_reasons(moves, cells, reason):
    position = played(*moves)
    hint = explain(position, analyse(position, seconds=30, seed=0))
    assert hint.cell in cells
    assert hint.reason == reason


@pytest.mark.parametrize(("value", "reason"), [(None, "looks_best"), (-1, "resists")])
def test_a_guess_or_a_lost_cause_is_called_one(value, reason):
    found = Analysis(value, None, -0.5, best=30, line=(30,), depth=1, nodes=1, verdicts={})
    assert explain(played(40, size=9, win_length=5), found).reason == reason


def found_at(cell, value):
    return Analysis(value, None, 0.0, best=cell, line=(cell,), depth=1, nodes=1, verdicts={})


def test_a_threat_that_leaves_the_fork_on_only_delays_it():
    position = played(40, 31, 48, 32, 33, 42, 50, 22, 12, 39, 49, size=9, win_length=5)
    reasons = {explain(position, found_at(cell, None)).reason for cell in position.legal_moves()}
    assert "delays_fork" in reasons
    for cell in position.legal_moves():
        check(position, cell, None)


# The checks below try marks on the board, and share no code with the hints.


def wins(rules, board, side):
    completed = rules.tables[side].completed
    return {cell for cell in empty_cells(board) if completed(put(board, cell, side), cell)}


def forks(rules, board, side):
    """The cells that make two threats that were not there before."""
    old = wins(rules, board, side)
    cells = set(empty_cells(board)) - old
    lines = [line for line in rules.lines(side) if [board[c] for c in line].count(".") == 2]
    near = cells & {cell for line in lines for cell in line}
    return {cell for cell in near if len(wins(rules, put(board, cell, side), side) - old) > 1}


def check(position, cell, value):
    """Whatever is said of `cell` is true, if the position is worth `value`."""
    rules, before, us, them = position.rules, position.board, position.mover, other(position.mover)
    after = position.play(cell)
    hint = explain(position, found_at(cell, value))
    if after.outcome and after.outcome.winner:
        assert hint.reason == "wins"
        return hint.reason
    is_lost = value == -1 or bool(wins(rules, after.board, them))
    assert (hint.reason == "resists") == ("is lost" in hint.text) == is_lost
    threats = wins(rules, after.board, us)
    blocked = put(after.board, min(threats), them) if threats else None
    if hint.reason == "blocks":
        assert wins(rules, before, them) == {cell}
    elif hint.reason == "makes_fork":
        assert len(threats) > 1
    elif hint.reason in ("stops_fork", "delays_fork"):
        assert forks(rules, before, them)
        board = blocked if "must block" in hint.text else after.board
        assert len(wins(rules, board, them)) < 2
        assert bool(forks(rules, board, them)) == (hint.reason == "delays_fork")
    elif not is_lost:
        assert hint.reason == {1: "forces_win", 0: "holds_draw", None: "looks_best"}[value]
    return hint.reason


def test_every_reason_is_true_all_over_3x3():
    lost = 0
    for row in solved("3x3-all"):
        lost += {check(row.position, cell, row.value) for cell in row.best} == {"resists"}
    assert lost == 632


@pytest.mark.parametrize(
    "rules",
    [Rules(5, 4), Rules(7, 5), Rules(9, 5), Rules(5, 4, "portal"), Rules(7, variant="unfair")],
)
def test_every_reason_is_true_of_random_moves_on_larger_boards(rules):
    random, seen = Random(1), set()
    for _ in range(8):
        position = Position.start(rules)
        while not position.outcome:
            for cell in random.choices(position.legal_moves(), k=3):
                seen.add(check(position, cell, None))
            position = position.play(cell)
    assert {"wins", "resists", "stops_fork", "looks_best"} <= seen


def small_board(cell):
    return cell // 27 * 3 + cell % 9 // 3


def takes_a_board(position, cell):
    before, after = (p.view(None).cues["captured"] for p in (position, position.play(cell)))
    return any(board["by"] for board in after if board not in before)


def test_every_reason_in_ultimate_is_true():
    rules, seen = Rules(variant="ultimate"), set()
    for position in (p for seed in range(6) for p in random_game(rules, seed)[1:]):
        before, cell = position.previous, position.moves[-1]
        hint = explain(before, found_at(cell, None))
        seen.add(hint.reason)
        if position.outcome:
            assert hint.reason == ("wins" if position.outcome.winner else "holds_draw")
            continue
        theirs = set_up(rules, before.board, position.mover)
        takes = takes_a_board(before, cell)
        assert (f"It wins {BOARDS[small_board(cell)]}." in hint.text) == takes
        assert ("could have won" in hint.text) == (takes_a_board(theirs, cell) and not takes)
        boards = {small_board(reply) for reply in position.legal_moves()}
        assert ("any open board" in hint.text) == (len(boards) > 1)
        if len(boards) == 1:
            can = any(takes_a_board(position, reply) for reply in position.legal_moves())
            which = f"{position.mover} {'can' if can else 'cannot'} win at once"
            assert f"to {BOARDS[boards.pop()]}, which {which}" in hint.text
        assert "not a proof" in hint.text
        assert "is lost" in explain(before, found_at(cell, -1)).text
    assert {"takes_board", "blocks_board", "gives_choice", "gives_board", "sends_safely"} < seen
