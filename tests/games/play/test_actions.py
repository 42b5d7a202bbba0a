import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import User
from games.core import abilities
from games.core.loading import state_of
from games.core.present import replay_for, state_for
from games.models import Game, Move
from tests import plays
from tests.games.checks import refused
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def casual(alice, bob):
    return plays.online(alice, bob, rated=False)


def test_a_win_on_the_last_cell_is_not_a_draw(alice):
    state = plays.play(plays.create(alice, "local"), 0, 1, 2, 3, 4, 5, 7, 6, 8)
    shown = state_for(plays.stored(state), None)
    assert (shown["status"], shown["winner"], shown["reason"]) == ("over", "X", "line")
    assert (shown["line"], shown["turn"]) == ((0, 4, 8), None)


def test_bad_moves_are_refused(casual, alice, bob, carol):
    state = plays.play(casual, 4)
    for code, user, fields in [
        ("taken", bob, {"cell": 4}),
        ("off_board", bob, {"cell": 9}),
        ("off_board", bob, {"cell": -1}),
        ("off_board", bob, {"cell": 10**30}),
        ("not_allowed", bob, {"cell": 0, "cheat": 1}),
        ("not_your_turn", alice, {"cell": 0}),
        ("stale", bob, {"cell": 0, "version": casual.version}),
        ("not_a_player", carol, {"cell": 0}),
        ("not_a_player", None, {"cell": 0}),
    ]:
        with refused(code):
            plays.act(state, user, "move", **fields)


def test_a_move_sent_twice_is_stored_once(casual, alice):
    plays.act(casual, alice, "move", cell=4)
    with refused("stale"):
        plays.act(casual, alice, "move", cell=4)
    assert Move.objects.filter(kind="move").count() == 1


def test_nobody_plays_before_the_invite_is_accepted(alice):
    invite = plays.create(alice)
    with refused("not_started"):
        plays.act(invite, alice, "move", cell=0)
    with refused("not_started"):
        plays.act(invite, alice, "resign")


def test_a_resignation_may_be_stale_but_not_late(casual, alice, bob):
    plays.play(casual, 0, 1)
    state = plays.act(casual, bob, "resign")
    assert (state.result.winner, state.result.reason) == ("X", "resign")
    with refused("over"):
        plays.act(casual, alice, "resign")


def test_undo_and_redo_on_one_device(alice):
    state = plays.play(plays.create(alice, "local"), 0, 4)
    state = plays.act(plays.act(state, alice, "undo"), alice, "undo")
    assert (state.position.moves, state.version) == ((), 4)
    with refused("not_allowed"):
        plays.act(state, alice, "undo")
    state = plays.act(state, alice, "redo")
    assert plays.stored(state).position.moves == (0,)
    state = plays.play(state, 8)
    with refused("not_allowed"):
        plays.act(state, alice, "redo")


def test_there_is_no_undo_online(casual, alice):
    state = plays.play(casual, 0)
    with refused("not_allowed"):
        plays.act(state, alice, "undo")


def test_undo_in_a_finished_game_carries_on_in_an_unscored_one(alice):
    finished = plays.play(plays.create(alice, "local"), 0, 3, 1, 4, 2)
    carried = plays.act(finished, alice, "undo")
    assert carried.game.id != finished.game.id
    assert plays.stored(carried).position.moves == (0, 3, 1, 4)
    assert plays.stored(finished).result == finished.result
    again = plays.play(carried, 2)
    assert not again.game.scored
    assert state_for(again, alice.pk)["tally"] == {"X": 1, "draw": 0, "O": 0}


def test_abort_lasts_until_both_have_moved(alice, bob):
    state = plays.play(plays.online(alice, bob), 0)
    aborted = plays.act(state, bob, "abort").game
    assert (aborted.reason, aborted.pool, aborted.x_change) == ("aborted", "", None)
    state = plays.play(plays.online(alice, bob), 0, 1)
    with refused("not_allowed"):
        plays.act(state, bob, "abort")


@pytest.mark.parametrize("game_id", ["nothing", "a\x00b", "é" * 300, ""])
def test_an_unknown_game(game_id):
    with refused("not_found"):
        state_of(game_id)


def test_the_replay_leaves_out_undone_moves(alice):
    state = plays.act(plays.play(plays.create(alice, "local"), 0, 4), alice, "undo")
    frames = replay_for(plays.play(state, 8), None)["frames"]
    assert [frame["board"] for frame in frames] == [".........", "X........", "X.......O"]


OTHERS = ["undo", "redo", "draw", "takeback", "decline", "peek", "call"]
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["move"] * 20 + OTHERS + ["resign"]), st.booleans(), st.integers(0, 8)
    ),
    min_size=10,
    max_size=30,
)


@settings(max_examples=30)
@given(steps=STEPS, online=st.booleans(), variant=st.sampled_from(["classic", "decay", "blind"]))
def test_the_stored_log_replays_to_the_stored_result(alice, bob, settings, steps, online, variant):
    settings.RATE_LIMITS = False
    spec = {"variant": variant, "size": 3}
    state = (
        plays.online(alice, bob, rated=False, **spec)
        if online
        else plays.create(alice, "local", **spec)
    )
    for kind, by_x, cell in steps:
        side = state.turn if kind == "move" and state.turn else "X" if by_x else "O"
        try:
            state = plays.act(state, state.game.player(side), kind, cell=cell)
        except Refusal as refusal:
            assert refusal.status < 500
    replayed, game = plays.stored(state), Game.objects.get(pk=state.game.id)
    assert replayed._replace(game=None) == state._replace(game=None)
    assert game.status == replayed.status
    if result := replayed.result:
        assert (game.winner, game.reason) == (result.winner or "", result.reason)
        assert game.board == replayed.position.board


def test_a_log_cannot_grow_without_end(alice, monkeypatch):
    monkeypatch.setattr(abilities, "LONGEST_LOG", 3)
    state = plays.act(plays.play(plays.create(alice, "local"), 0), alice, "undo")
    state = plays.act(state, alice, "redo")
    with refused("not_allowed"):
        plays.act(state, alice, "undo")


def test_only_an_accepted_action_by_token_labels_a_bot(casual, alice):
    alice.by_token = True
    with refused("off_board"):
        plays.act(casual, alice, "move", cell=99)
    assert not User.objects.get(pk=alice.pk).is_bot
    plays.act(casual, alice, "move", cell=0)
    assert User.objects.get(pk=alice.pk).is_bot


def test_reading_a_game_takes_three_queries_however_long_it_is(
    alice, bob, django_assert_num_queries
):
    state = plays.play(plays.online(alice, bob, size=9), *range(20))
    with django_assert_num_queries(3):
        loaded = state_of(state.game.id)
        state_for(loaded, alice.pk), replay_for(loaded, alice.pk)
