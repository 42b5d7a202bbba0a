"""What holds for every variant, on any of its boards and with any options."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import VARIANTS, Action, IllegalMove, Position, Rules
from tests.games.engine.boards import random_game

every_variant = pytest.mark.parametrize("variant", VARIANTS)
quick = settings(max_examples=25, deadline=None, derandomize=True, database=None)


def any_game(data, variant):
    kind = VARIANTS[variant]
    size = data.draw(st.sampled_from(kind.sizes))
    length = data.draw(st.sampled_from(kind.win_lengths(size)))
    options = {o.name: data.draw(st.sampled_from(list(o.choices))) for o in kind.options}
    rules = Rules(size, length, variant, options, data.draw(st.integers(0, 2**63)))
    return random_game(rules, data.draw(st.integers(0, 2**32)))


@every_variant
@quick
@given(data=st.data())
def test_a_game_ends_and_undo_walks_back_through_it(variant, data):
    *earlier, position = any_game(data, variant)
    assert position.outcome
    assert position.legal_moves() == ()
    for expected in reversed(earlier):
        undone = position.undo()
        assert undone == expected
        assert undone.apply(position.action) == position
        position = undone


@every_variant
@quick
@given(data=st.data())
def test_a_game_stored_as_json_replays_exactly(variant, data):
    positions = any_game(data, variant)
    rules = positions[0].rules
    setup = [rules.size, rules.win_length, rules.variant, dict(rules.options), rules.seed]
    setup, rows = json.loads(json.dumps([setup, positions[-1].actions]))
    replayed = Position.start(Rules(*setup))
    for row, expected in zip(rows, positions[1:], strict=True):
        replayed = replayed.apply(Action(*row))
        assert replayed == expected
        view = replayed.view(replayed.turn)
        assert view == expected.view(expected.turn)
        assert json.loads(json.dumps(view.cues)) == view.cues


@every_variant
@quick
@given(data=st.data())
def test_the_legal_moves_are_the_cells_that_can_be_played(variant, data):
    position = data.draw(st.sampled_from(any_game(data, variant)))
    accepted = []
    for cell in range(len(position.board)):
        with suppress(IllegalMove):
            position.play(cell)
            accepted.append(cell)
    assert position.legal_moves() == tuple(accepted)
    assert set(position.view(position.turn).legal) <= set(accepted)


@every_variant
@quick
@given(data=st.data())
def test_everything_shows_once_a_game_has_ended(variant, data):
    positions = any_game(data, variant)
    resigned = data.draw(st.sampled_from(positions))
    for seat in ("X", "O", None):
        assert positions[-1].view(seat).board == positions[-1].board
        assert resigned.view(seat, ended=True).board == resigned.board
        assert positions[-1].view(seat).actions == resigned.view(seat, ended=True).actions == ()
