import pytest
from asgiref.sync import async_to_sync
from django.db.models import F

from games.core.deadlines import CLAIM_AFTER
from games.core.present import state_for
from games.core.schemas import Clock
from games.infra import bus, site_time
from games.models import Move, Pulse
from games.play.overdue import DeadlineSweep
from tests import plays
from tests.games.checks import refused
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("committed_database")

MINUTE = Clock(initial=60, increment=2)


@pytest.fixture
def sweep():
    """One sweep has run, so the next takes the quick way that a running server does."""
    run = async_to_sync(DeadlineSweep().run)
    run()
    return run


@pytest.fixture
def timed(alice, bob):
    return plays.online(alice, bob, size=5, rated=False, clock=MINUTE)


def clock(state):
    return state_for(plays.stored(state), None)["clock"]


def test_clocks_start_once_both_have_moved(timed, later):
    later(20)
    state = plays.play(timed, 0)
    later(20)
    assert clock(state) == {"initial": 60, "increment": 2, "X": 60, "O": 60, "running": None}
    state = plays.play(state, 1)
    later(20)
    shown = clock(plays.play(state, 2))
    assert shown["running"] == "O"
    assert 37 < shown["X"] <= 42


def test_a_flag_falls_with_nobody_connected(timed, later, sweep):
    state = plays.play(timed, 0, 1)
    later(50)
    sweep()
    assert plays.stored(state).status == "playing"
    later(11)
    sweep()
    result = plays.stored(state).result
    assert (result.winner, result.reason, clock(state)["X"]) == ("O", "timeout", 0)


def test_a_late_move_loses_on_time(timed, alice, later):
    state = plays.play(timed, 0, 1)
    later(61)
    with pytest.raises(Refusal) as refusal:
        plays.act(state, alice, "move", cell=2, thought=1.0)
    assert (refusal.value.code, plays.stored(state).position.moves) == ("stale", (0, 1))
    assert plays.stored(state).result.reason == "timeout"


def test_lag_is_forgiven_up_to_a_bound(timed, alice, later):
    state = plays.play(timed, 0, 1)
    later(10)
    plays.act(state, alice, "move", cell=2, thought=0.0)
    assert Move.objects.get(cell=2).lag == 0.5


def test_a_timed_game_without_first_moves_aborts_unrated(alice, bob, later, sweep):
    state = plays.play(plays.online(alice, bob, clock=MINUTE), 0)
    later(31)
    sweep()
    game = plays.stored(state).game
    assert (game.reason, game.pool, game.scored) == ("aborted", "", False)


def test_an_untimed_game_is_lost_after_a_week(alice, bob, later, sweep):
    state = plays.play(plays.online(alice, bob), 0, 4, 1)
    alone = plays.play(plays.create(alice, "local"), 0)
    later(6 * 24 * 3600)
    sweep()
    assert plays.stored(state).status == "playing"
    later(24 * 3600 + 1)
    sweep()
    assert plays.stored(state).result.winner == "X"
    assert plays.stored(alone).status == "playing"


def test_a_turn_that_runs_out_passes_and_three_lose(alice, later, sweep):
    state = plays.play(plays.create(alice, "local", variant="clock", size=5), 0)
    for cell in (1, 7, None):
        later(6)
        sweep()
        state = plays.stored(state)
        if cell:
            assert state.turn == "X"
            state = plays.play(state, cell)
    assert (state.result.winner, state.result.reason) == ("X", "missed_turns")


def test_a_game_against_the_clock_can_be_called_off_when_it_is_not_online(alice):
    state = plays.play(plays.create(alice, "local", variant="clock", size=5), 0)
    state = plays.act(state, alice, "abort")
    assert (state.result.winner, state.result.reason) == (None, "aborted")


def test_an_outage_costs_nobody_time(timed, monkeypatch):
    state = plays.play(timed, 0, 1)
    # As if all of that had happened an hour ago, and the site had been down since.
    Move.objects.update(at=F("at") - 3600, due=F("due") - 3600)
    Pulse.objects.update(last_alive=F("last_alive") - 3600)
    monkeypatch.setattr(site_time, "_pulse", Pulse(last_alive=0))
    async_to_sync(DeadlineSweep().run)()
    assert 55 < clock(state)["X"] <= 60
    assert plays.play(state, 2).status == "playing"


def test_only_a_timed_game_can_be_claimed_and_not_early(timed, alice, bob, later, monkeypatch):
    state = plays.play(timed, 0, 1)
    untimed = plays.play(plays.online(alice, bob, rated=False), 0, 1)
    monkeypatch.setattr(bus, "hearing_for", lambda: 3600)  # as on a server that has long been up
    later(CLAIM_AFTER - 10)
    for game in (state, untimed):
        with refused("not_allowed"):
            plays.act(game, bob, "claim")
    later(11)
    with refused("not_allowed"):
        plays.act(untimed, bob, "claim")
    assert plays.act(state, bob, "claim").result == ("O", (), "abandoned")


@pytest.mark.parametrize(
    ("thought", "moves", "status"), [(None, (0, 1), "over"), (59.9, (0, 1, 2), "playing")]
)
def test_the_lag_allowance_is_not_extra_time(timed, alice, monkeypatch, thought, moves, status):
    """A move that arrives just after the flag stands only if the player made it in time."""
    state = plays.play(timed, 0, 1)
    monkeypatch.setattr(site_time, "now", lambda: state.since + 60.2)
    state = plays.act(state, alice, "move", cell=2, thought=thought)
    assert (state.position.moves, state.status) == (moves, status)
    assert status == "playing" or state.result == ("O", (), "timeout")
