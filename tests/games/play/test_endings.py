"""Games that nobody can win, and games that end before they have begun."""

from random import Random

import pytest
from asgiref.sync import async_to_sync

from games.core.present import state_for
from games.core.schemas import Clock, Fork
from games.engine import Position, Rules
from games.infra import bus
from games.models import Move, Score, Statistic
from games.play import forks, timers
from tests import plays
from tests.games.checks import refused

pytestmark = pytest.mark.usefixtures("committed_database")

MINUTE = Clock(initial=60)
ONE_CELL_LEFT = (0, 4, 8, 1, 7, 6, 2, 5)


def until_blocked(rules):
    for seed in range(1000):
        random, position = Random(seed), Position.start(rules)
        while position.turn and not position.is_blocked:
            after = [position.play(cell) for cell in position.legal_moves()]
            position = random.choice([each for each in after if each.turn] or after)
        if position.is_blocked:
            return position.moves
    raise AssertionError("No game was blocked.")


def settled(state):
    async_to_sync(timers.settle)(game_id=state.game.id)
    return plays.stored(state)


@pytest.mark.parametrize("spec", [{"size": 6, "win_length": 5}, {"variant": "ultimate"}], ids=str)
def test_the_server_ends_a_game_in_which_nobody_can_make_a_line(alice, bob, spec):
    *cells, last = until_blocked(Rules(**spec))
    state = plays.play(plays.online(alice, bob, **spec), *cells)
    assert state.status == "playing"
    state = plays.play(state, last)
    assert state.result == plays.stored(state).result == (None, (), "blocked")
    assert (state.position.outcome, Move.objects.latest("version").kind) == (None, "blocked")
    assert list(Score.objects.values_list("draws", flat=True)) == [1, 1]


def test_a_blocked_game_can_be_undone_and_redone_but_not_played_on(alice):
    cells = until_blocked(Rules(4, 4))
    ended = plays.play(plays.create(alice, "local", size=4, win_length=4), *cells)
    with refused("bad_input"):
        async_to_sync(forks.fork_game)(game_id=ended.game.id, user=alice, fork=Fork(ply=len(cells)))
    state = plays.act(ended, alice, "undo")
    assert (state.status, state.position.moves) == ("playing", cells[:-1])
    assert plays.act(state, alice, "redo").result.reason == "blocked"


@pytest.mark.parametrize(("cells", "winner"), [(ONE_CELL_LEFT, None), (ONE_CELL_LEFT[:4], "O")])
@pytest.mark.parametrize("how", ["flag", "late move", "claim", "week"])
def test_time_wins_only_for_a_side_that_could_make_a_line(
    alice, bob, later, monkeypatch, how, cells, winner
):
    state = plays.online(alice, bob, rated=False, clock=None if how == "week" else MINUTE)
    state = plays.play(state, *cells)
    later({"claim": 31, "week": 8 * 24 * 3600}.get(how, 61))
    if how == "claim":
        monkeypatch.setattr(bus, "hearing_for", lambda: 3600)
        plays.act(state, bob, "claim")
    elif how == "late move":
        monkeypatch.setattr("games.core.deadlines.MAX_LAG", 3600)  # the sweep has not come yet
        plays.act(state, alice, "move", cell=3)
    reason = "abandoned" if how == "claim" else "timeout"
    assert settled(state).result == (winner, (), reason)


def test_a_third_missed_turn_is_a_draw_if_the_other_side_has_no_line(alice, later):
    state = plays.play(plays.create(alice, "local", variant="clock", size=3), 0, 1, 4, 8, 5, 3, 7)
    assert (state.position.can_make_line("X"), state.position.can_make_line("O")) == (True, False)
    state = plays.play(state, 6)
    while state.status == "playing":  # X, who could win, misses first
        later(6)
        state = settled(state)
    assert state.result == (None, (), "timeout")


def test_resigning_loses_whatever_the_lines(alice, bob):
    state = plays.play(plays.online(alice, bob, rated=False), *ONE_CELL_LEFT)
    assert plays.act(state, alice, "resign").result.winner == "O"


@pytest.mark.parametrize("cells", [(), (4,)])
@pytest.mark.parametrize("how", ["resign", "week", "half a minute"])
def test_an_online_game_that_ends_before_both_have_moved_is_called_off(
    alice, bob, later, how, cells
):
    state = plays.online(alice, bob, clock=MINUTE if how == "half a minute" else None)
    state = plays.play(state, *cells)
    side = state.turn
    if how == "resign":
        plays.act(state, state.game.player(side), "resign")
    later(8 * 24 * 3600 if how == "week" else 31)
    seen = state_for(settled(state), None)
    assert (seen["reason"], seen["winner"], seen["rated"]) == ("aborted", None, False)
    assert seen["called_off"] == {"why": "withdrawn" if how == "resign" else "no_show", "by": side}
    assert not Score.objects.exists() and not Statistic.objects.exists()


def test_a_challenge_says_whether_it_was_cancelled_or_declined(alice, bob):
    ends = [plays.act(plays.create(alice, challenge="bob"), user, "abort") for user in (alice, bob)]
    whys = [state_for(plays.stored(state), alice.pk)["called_off"]["why"] for state in ends]
    assert whys == ["withdrawn", "declined"]


def test_a_ban_ends_the_players_games_as_a_deletion_does(alice, bob):
    under_way = plays.play(plays.online(alice, bob), 0, 4)
    others = [
        plays.online(alice, bob),
        plays.create(alice, listed=True),
        plays.create(bob, challenge="alice"),
    ]
    alice.is_active = False
    alice.save()
    assert plays.stored(under_way).result == (*under_way.game.seats_of(bob.pk), (), "resign")
    assert {state_for(plays.stored(each), None)["called_off"]["why"] for each in others} == {"left"}


def test_turns_that_passed_and_peeks_are_not_moves(alice, bob, later):
    state = plays.play(plays.online(alice, bob, variant="clock"), 0)
    while state.status == "playing":
        later(6)
        state = settled(state)
    blind = plays.act(plays.play(plays.online(alice, bob, variant="blind"), 0), bob, "peek")
    assert state.result.reason == plays.act(blind, bob, "resign").result.reason == "aborted"
    assert not Statistic.objects.exists()
