"""`can_make_line` against trying every way to play on."""

from functools import cache
from random import Random

import pytest

from games.engine import SIDES, Action, Position, Rules


@cache
def line_makers(position):
    if position.outcome:
        return frozenset([position.outcome.winner] if position.outcome.reason == "line" else [])
    actions = [Action("move", cell) for cell in position.legal_moves()]
    if position.rules.turn_seconds:
        actions.append(Action("pass"))
    return frozenset().union(*(line_makers(position.apply(action)) for action in actions))


def late_positions(rules, games, cells_left):
    for seed in range(games):
        random, position = Random(seed), Position.start(rules)
        while position.turn:
            if rules.kind.cells_left(position) <= cells_left:
                yield position
            after = [position.play(cell) for cell in position.legal_moves()]
            position = random.choice([each for each in after if each.turn] or after)


@pytest.mark.parametrize(
    ("rules", "cells_left"),
    [
        (Rules(), 9),
        (Rules(4, 4), 6),
        (Rules(5, 4), 5),
        (Rules(4, 4, "portal"), 5),
        (Rules(5, 5, "unfair", {"edge": "line"}), 5),
        (Rules(4, 4, "clock"), 4),
        (Rules(4, 4, "blind"), 2),
        (Rules(4, 4, "sabotage"), 3),
        (Rules(variant="ultimate"), 5),
    ],
    ids=str,
)
def test_a_side_that_is_said_to_have_no_line_has_none(rules, cells_left):
    ruled_out = [
        (position, side)
        for position in late_positions(rules, 12, cells_left)
        for side in SIDES
        if not position.can_make_line(side)
    ]
    assert ruled_out
    assert [position for position, side in ruled_out if side in line_makers(position)] == []


def test_a_line_is_no_use_without_a_turn_to_finish_it():
    position = Position.start()
    for cell in (0, 4, 8, 1, 7, 6, 2, 5):
        position = position.play(cell)
    assert position.board == "XOX.OOOXX"
    assert (position.can_make_line("O"), position.is_blocked) == (False, False)  # one cell is left


@pytest.mark.parametrize("rules", [Rules(5, 5, "cheater"), Rules(4, 4, "decay")], ids=str)
def test_lines_that_can_reopen_are_never_blocked(rules):
    assert not any(position.is_blocked for position in late_positions(rules, 3, 81))
