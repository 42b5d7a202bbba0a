"""After an outage a clock resumes when its player is back, or after 15 seconds."""

import pytest
from asgiref.sync import async_to_sync
from django.db.models import F

from games.core.present import state_for
from games.core.schemas import Clock
from games.infra import site_time
from games.models import Pulse
from games.play.overdue import DeadlineSweep
from tests import plays

pytestmark = pytest.mark.usefixtures("committed_database")


class Site:
    """The wall clock stands still but for `wait`."""

    def __init__(self, monkeypatch):
        self.time, self.monkeypatch = site_time.time.time(), monkeypatch
        monkeypatch.setattr(site_time, "time", type("Clock", (), {"time": lambda: self.time}))
        self.sweep = async_to_sync(DeadlineSweep().run)
        self.wait(0)

    def wait(self, seconds):
        self.time += seconds
        Pulse.objects.update(last_alive=F("last_alive") + seconds)
        async_to_sync(site_time.beat)()
        self.sweep()

    def restart(self, seconds):
        self.time += seconds
        self.monkeypatch.setattr(site_time, "_pulse", Pulse(last_alive=0))
        self.sweep = async_to_sync(DeadlineSweep().run)
        self.sweep()


@pytest.fixture
def site(monkeypatch, settings):
    settings.SEVERAL_PROCESSES = False
    return Site(monkeypatch)


@pytest.fixture
def game(site, alice, bob):
    """X is to move, with five seconds left."""
    state = plays.online(alice, bob, size=5, rated=False, clock=Clock(initial=10))
    state = plays.play(state, 0, 1)
    site.wait(5)
    return state


@pytest.fixture
def come_back(client):
    def call(user, state):
        client.force_login(user)
        return client.get(f"/api/v1/games/{state.game.id}").json()

    return call


def left(state, side="X"):
    return state_for(plays.stored(state), None)["clock"][side]


@pytest.mark.parametrize("seconds", [0.4, 2.5, 3600])
def test_any_restart_costs_nothing_until_the_player_is_back(
    site, game, alice, bob, come_back, seconds
):
    site.restart(seconds)
    site.wait(8)
    assert come_back(bob, game)["paused"] == 7  # it is not his clock that is running
    had = left(game)
    assert 5 <= had <= 5 + site_time.BEAT
    assert come_back(alice, game)["paused"] == 0
    site.wait(2)
    assert left(game) == had - 2
    assert left(plays.play(game, 2)) == had - 2


def test_the_clock_of_a_player_who_stays_away_resumes_after_15_seconds(site, game):
    site.restart(60)
    for _ in range(19):
        site.wait(1)
    assert (plays.stored(game).status, left(game)) == ("playing", 1)
    site.wait(2)
    assert plays.stored(game).result == ("O", (), "timeout")


def test_a_move_that_was_tapped_during_the_outage_stands(site, game, alice):
    site.restart(60)
    site.wait(12)
    assert left(plays.act(game, alice, "move", cell=2)) == 5


def test_the_other_players_clock_waits_for_them_too(site, game, alice, come_back):
    site.restart(60)
    come_back(alice, game)
    plays.play(game, 2)
    site.wait(17)
    assert left(game, "O") == 8


def test_outages_one_after_another_each_count(site, game):
    for _ in range(3):
        site.restart(30)
        site.wait(10)
    assert left(game) == 5


def test_the_timers_for_one_turn_wait_too(site, alice, bob):
    first_move = plays.online(alice, bob, clock=Clock(initial=60))
    beat_the_clock = plays.play(plays.create(alice, "local", variant="clock"), 0)
    site.wait(3)
    site.restart(60)
    site.wait(14)
    states = [state_for(plays.stored(each), None) for each in (first_move, beat_the_clock)]
    assert [state["countdown"] for state in states] == [27, 2]


def test_a_game_that_begins_after_the_outage_is_not_held(site, alice):
    site.restart(60)
    site.wait(1)
    state = plays.play(plays.create(alice, "local", clock=Clock(initial=10)), 0, 1)
    site.wait(4)
    assert left(state) == 6


def test_a_process_that_joins_others_is_no_outage(site, game, settings):
    settings.SEVERAL_PROCESSES = True
    site.restart(1)
    assert left(game) == 4


def test_a_second_outage_does_not_give_back_time_used_after_the_first(site, game, alice, come_back):
    site.restart(30)
    come_back(alice, game)
    site.wait(3)
    site.wait(0)
    had = left(game)
    site.restart(30)
    come_back(alice, game)
    assert left(game) == had
