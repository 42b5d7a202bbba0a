"""Undo, redo and takebacks, with the clocks and the tally."""

from dataclasses import replace
from functools import partial

import pytest
from asgiref.sync import async_to_sync

from accounts import limits
from games.core.loading import state_of
from games.core.present import state_for
from games.core.schemas import Clock, Fork
from games.models import Game, Statistic
from games.play import timers
from games.play.forks import fork_game
from tests import plays
from tests.games.checks import refused

pytestmark = pytest.mark.usefixtures("committed_database")

CLOCK = Clock(initial=60, increment=30)


def clocks(state):
    state = plays.stored(state)
    return state.x_left, state.o_left, state.running_clock


def tally(state):
    return tuple(state_for(plays.stored(state), None)["tally"].values())


def test_a_takeback_returns_both_clocks_to_that_position(alice, bob, later):
    state = plays.play(plays.online(alice, bob, size=5, rated=False, clock=CLOCK), 0, 1, 2, 3)
    before = clocks(state)
    for _ in range(3):
        later(2)
        state = plays.play(state, 9)
        later(3)
        state = plays.act(plays.act(state, alice, "takeback"), bob, "takeback")
        assert clocks(state) == before


def test_undo_and_redo_carry_the_clocks_with_them(alice, later):
    states = [plays.create(alice, "local", size=5, clock=CLOCK)]
    seen = [clocks(states[0])]
    for cell in range(4):
        later(5)
        states.append(plays.play(states[-1], cell))
        seen.append(clocks(states[-1]))
    state = states[-1]
    for action, expected in [("undo", seen[-2::-1]), ("redo", seen[1:])]:
        for times in expected:
            later(1)
            state = plays.act(state, alice, action)
            assert clocks(state) == times


def test_a_game_that_was_played_without_rewinding_replays_as_it_was(alice):
    state = plays.play(plays.create(alice, "local", size=5, clock=CLOCK), 0, 1, 2)
    state = plays.act(state, alice, "undo")
    Game.objects.update(rewinds_clocks=False)
    assert clocks(state)[0] > 80


def test_beat_the_clock_has_no_timer_on_a_board_that_undo_has_emptied(alice):
    state = plays.play(plays.create(alice, "local", variant="clock"), 0)
    assert state_for(state, alice.pk)["countdown"]
    assert state_for(plays.act(state, alice, "undo"), alice.pk)["countdown"] is None


def test_the_tally_follows_an_undo_after_the_end_and_counts_the_real_ending(alice):
    state = plays.play(plays.create(alice, "local"), 0, 3, 1, 4, 2)
    assert tally(state) == (1, 0, 0)
    state = plays.act(state, alice, "undo")
    assert tally(state) == (0, 0, 0)
    state = plays.play(state, 8, 5)
    assert (state.result.winner, tally(state)) == ("O", (0, 0, 1))
    assert tally(state_of(plays.act(state, alice, "rematch").next_id)) == (0, 0, 1)


def test_the_last_move_of_a_game_can_be_redone(alice):
    state = plays.act(plays.play(plays.create(alice, "local"), 0, 3, 1, 4, 2), alice, "undo")
    state = plays.act(plays.stored(state), alice, "redo")
    assert (plays.stored(state).result, tally(state)) == (("X", (0, 1, 2), "line"), (1, 0, 0))


def test_records_ignore_a_game_whose_ending_was_undone_and_the_state_says_so(alice):
    state = plays.act(plays.play(plays.create(alice, "adaptive"), 0), alice, "resign")
    assert state_for(state, alice.pk)["next_step"] == 4
    counted = list(Statistic.objects.values())
    state = plays.act(plays.act(state, alice, "undo"), alice, "resign")
    seen = state_for(state, alice.pk)
    assert (seen["scored"], seen["next_step"], tally(state)) == (False, None, (0, 0, 1))
    assert list(Statistic.objects.values()) == counted


def test_a_random_side_is_drawn_again_for_each_game_and_wins_follow_the_player(alice):
    state = plays.act(plays.create(alice, "easy", seat="random"), alice, "resign")
    sides = set()
    for _ in range(25):
        state = state_of(plays.act(plays.stored(state), alice, "rematch").next_id)
        sides.add(state.game.computer_side)
        assert state_for(state, None)["tally"][state.game.computer_side] == 1
    assert sides == {"X", "O"}


def test_playing_on_is_limited_by_the_day(alice, monkeypatch):
    monkeypatch.setattr(limits, "FORKS", replace(limits.FORKS, most=2, seconds=10**9))
    ended = plays.play(plays.create(alice, "local"), 0, 3, 1, 4, 2)
    fork = partial(async_to_sync(fork_game), game_id=ended.game.id, user=alice, fork=Fork(ply=3))
    fork()
    plays.act(ended, alice, "undo")
    for again in (fork, partial(plays.act, ended, alice, "undo")):
        with refused("rate_limited"):
            again()


@pytest.mark.parametrize("ending", ["line", "flag"])
def test_an_undo_after_the_end_keeps_the_clocks_of_that_position(alice, later, ending):
    state = plays.play(plays.create(alice, "local", clock=CLOCK), 0, 3)
    later(7)
    state = plays.play(state, 1, 4)
    before = clocks(state)
    if ending == "line":
        plays.play(state, 2)
    else:
        later(3600)
        async_to_sync(timers.settle)(game_id=state.game.id)
    resumed = plays.act(plays.stored(state), alice, "undo")
    assert clocks(resumed) == before
    assert state_of(plays.act(resumed, alice, "rematch").next_id).game.clock_initial == 60
