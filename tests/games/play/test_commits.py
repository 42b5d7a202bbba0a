from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync
from django.db import IntegrityError

from accounts import limits
from games.core import events
from games.live import rooms
from games.models import Game, Score, Statistic
from games.play import commits
from tests import plays
from tests.games.checks import refused

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def almost_won(alice, bob):
    return plays.play(plays.online(alice, bob), 0, 3, 1, 4)


def test_a_row_that_ends_the_game_still_runs_its_callers_change(almost_won):
    def also():
        Game.objects.update(listed=True)
        return Game.objects.get()

    state = async_to_sync(commits.commit)(almost_won, "move", seat="X", cell=2, also=also)
    assert (state.game.listed, state.game.winner) == (True, "X")
    assert list(Game.objects.values_list("listed", "winner")) == [(True, "X")]


def test_a_listeners_fault_undoes_the_ending_and_is_not_taken_for_a_race(almost_won, monkeypatch):
    calls = []

    def faulty(game, _position):
        calls.append(game.id)
        Score.objects.create(user=game.x_player, pool=game.pool)  # there is one by now

    monkeypatch.setattr(events.ended, "listeners", [*events.ended.listeners, faulty])
    with pytest.raises(IntegrityError):
        plays.play(almost_won, 2)
    assert (len(calls), plays.stored(almost_won).status) == (1, "playing")
    assert not Score.objects.exists() and not Statistic.objects.exists()


def test_a_retry_on_a_stale_state_is_charged_once(alice, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GAMES", replace(limits.NEW_GAMES, most=3, seconds=10**9))
    stale = plays.create(alice, "local")
    plays.play(stale, 4)
    rooms.rooms[stale.game.id].state = stale
    assert plays.act(stale, alice, "rematch").next_id
    last = plays.create(alice, "local")
    with refused("rate_limited"):
        plays.act(last, alice, "rematch")


def test_a_listener_that_fails_after_the_commit_does_not_refuse_the_move(almost_won, monkeypatch):
    heard = []

    async def faulty(_before, _after):
        raise ZeroDivisionError

    async def sound(_before, after):
        heard.append(after.status)

    monkeypatch.setattr(events.changed, "listeners", [faulty, sound])
    assert [plays.play(almost_won, 2).status] == heard == ["over"]
