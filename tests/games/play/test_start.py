import pytest
from asgiref.sync import async_to_sync
from django.db import transaction

from games.core import events
from games.core.loading import state_of
from games.core.present import state_for
from games.core.schemas import Clock, Fork, Setup
from games.engine import Position, Rules
from games.engine.setup import set_up
from games.infra.write_queue import write
from games.models import Game, KeptSide, Opponent, Score, Source, Statistic
from games.opponents import turn
from games.play import forks, timers
from games.play.start import new_game, start_game
from games.records import history
from tests import plays
from tests.games.checks import refused
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")


def test_rated_sides_are_drawn_by_lot(alice, bob):
    firsts = set()
    for _ in range(25):
        state = plays.online(alice, bob, seat="X")
        firsts.add(state.game.x_player)
        plays.act(state, alice, "abort")
        KeptSide.objects.all().delete()
    assert firsts == {alice, bob}


def test_playing_on_needs_a_finished_game(alice, bob, carol):
    def play_on(ply):
        return async_to_sync(forks.fork_game)(game_id=state.game.id, user=carol, fork=Fork(ply=ply))

    state = plays.play(plays.online(alice, bob), 0, 3, 1)
    with refused("not_over"):
        play_on(2)
    plays.play(state, 4, 2)
    forked = plays.stored(play_on(3))
    assert (forked.position.moves, forked.game.scored) == ((0, 3, 1), False)
    with refused("bad_input"):
        play_on(5)


def test_history_leaves_out_what_was_called_off_before_a_move(alice, bob):
    plays.act(plays.create(alice), alice, "abort")
    begun = plays.act(plays.play(plays.online(alice, bob), 4), alice, "abort")
    assert history.history(alice, history.Filters()).games == [begun.game]


def start(x, o, *, opening=None, setup=None, **fields):
    game = new_game(setup or Setup(), Source.QUICK_MATCH, **fields)
    return async_to_sync(write)(lambda: start_game(game, x, o, opening=opening))


def test_the_two_players_decide_what_kind_of_game_it_is(alice, bob):
    games = [start(alice, other).game for other in (bob, alice, Opponent.HARD)]
    assert [(game.opponent, game.computer_side, game.pool, game.status) for game in games] == [
        ("friend", "", "3x3", "playing"),
        ("local", "", "", "playing"),
        ("hard", "O", "", "playing"),
    ]


def test_a_game_records_its_source(alice, bob):
    alone = plays.play(plays.create(alice, "local"), 0, 3, 1, 4, 2)
    states = [
        alone,
        plays.create(alice),
        plays.create(alice, challenge="bob"),
        plays.act(alone, alice, "undo"),
        state_of(plays.act(alone, alice, "rematch").next_id),
    ]
    sources = [plays.stored(state).game.source for state in states]
    assert sources == ["alone", "invite", "challenge", "fork", "rematch"]


@pytest.mark.parametrize(
    ("action", "cells"), [("abort", [0]), ("takeback", [0, 4]), ("rematch", [0, 3, 1, 4, 2])]
)
def test_a_source_can_withhold_an_action(alice, bob, action, cells):
    usual = plays.play(start(alice, bob, allows_rating=False), *cells)
    strict = start(alice, bob, allows_rating=False, **{f"allows_{action}": False})
    strict = plays.play(strict, *cells)
    assert usual.game.unrated == "casual"
    assert action in state_for(usual, alice.pk)["can"]
    assert action not in state_for(strict, alice.pk)["can"] + state_for(strict, alice.pk)["allows"]
    with refused("not_allowed"):
        plays.act(strict, alice, action)


@pytest.mark.parametrize(
    "opening",
    [Position.start().play(0).play(4).play(1), set_up(Rules(), "XX..O....", "O")],
    ids=["played", "set up"],
)
def test_a_game_can_start_from_a_set_position(alice, bob, opening):
    state = start(alice, bob, opening=opening, allows_rating=False)
    assert (plays.stored(state).position, state.turn, state.under_way) == (opening, "O", False)
    state = plays.play(state, 8)
    assert "takeback" not in state_for(state, alice.pk)["can"]
    state = plays.play(state, 2)
    assert plays.stored(state).result == ("X", (0, 1, 2), "line")
    topics = set(Statistic.objects.values_list("topic", flat=True))
    assert "all" in topics and "opening" not in topics  # neither player chose it


def test_a_set_position_is_not_on_the_ladder(alice):
    opening = set_up(Rules(), "XX.OO....")
    plays.play(start(alice, Opponent.EASY, opening=opening), 2)
    assert list(Statistic.objects.filter(topic="all").values_list("wins")) == [(1,)]
    assert not Score.objects.exists()


async def test_any_start_wakes_the_computer(alice):
    async with running_site() as site:
        game = new_game(Setup(), Source.ALONE)
        state = await write(lambda: start_game(game, Opponent.EASY, alice))
        assert game.id in turn._thinking  # and not left to the sweep for overdue moves
        me = await site.watch(state, alice)
        assert (me.first if me.first["version"] else await me.hear("state"))["turn"] == "O"


def test_a_start_that_is_undone_tells_nobody(alice, monkeypatch):
    told = []

    async def listen(_before, after):
        told.append(after.game.id)

    def start_two():
        with transaction.atomic():
            start_game(new_game(Setup(), Source.ALONE), alice, alice)
            transaction.set_rollback(True)
        return start_game(new_game(Setup(), Source.ALONE), alice, alice)

    monkeypatch.setattr(events.changed, "listeners", [listen])
    assert [async_to_sync(write)(start_two).game.id] == told


def test_a_game_that_could_never_be_played_is_not_stored(alice):
    over = set_up(Rules(), "XXXOO....")
    for x, o, opening in [
        (Opponent.EASY, Opponent.HARD, None),
        (alice, Opponent.FRIEND, None),
        (alice, alice, over),
        (alice, alice, Position.start(Rules(5)).play(6)),
    ]:
        with pytest.raises(ValueError, match=r"needs a user|An opening must"):
            start(x, o, opening=opening)
    assert not Game.objects.exists()


def test_a_source_can_withhold_undo_help_and_the_ladder_against_the_computer(alice):
    withheld = {"allows_takeback": False, "allows_help": False, "allows_rating": False}
    seen = state_for(start(alice, Opponent.HARD, **withheld), alice.pk)
    assert (seen["allows"], seen["ladder"]) == ([], False)
    assert not {"hint", "analyse"} & set(seen["can"])


def test_without_an_abort_a_player_who_never_moves_loses(alice, bob, later):
    state = start(alice, bob, setup=Setup(clock=Clock(initial=60)), allows_abort=False)
    later(31)
    async_to_sync(timers.settle)(game_id=state.game.id)
    assert plays.stored(state).result == ("O", (), "timeout")


def test_a_fork_of_beat_the_clock_is_timed_from_its_first_move(alice):
    ended = plays.act(plays.play(plays.create(alice, "local", variant="clock"), 0), alice, "resign")
    assert state_for(plays.act(ended, alice, "undo"), alice.pk)["countdown"] > 0
