from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from accounts import limits
from accounts.services import create_guest
from games.core.present import state_for
from games.core.schemas import Fork
from games.lobby import blocks, invites, listing
from games.models import Game
from games.play import forks
from games.records import history
from tests import plays
from tests.games.checks import refused
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("committed_database")


def test_one_visitor_takes_the_seat(alice, bob, carol):
    invite = plays.create(alice, seat="O", rated=False)
    assert plays.join(invite, alice).status == "waiting"
    game = plays.join(invite, bob).game
    assert (game.x_player, game.o_player) == (bob, alice)
    assert plays.join(invite, bob).version == 1
    with refused("not_open"):
        plays.join(invite, carol)


@pytest.mark.parametrize(
    ("spec", "pool", "unrated"),
    [
        ({}, "3x3", ""),
        ({"size": 9, "win_length": 5}, "large", ""),
        ({"variant": "ultimate"}, "ultimate", ""),
        ({"rated": False}, "", "casual"),
        ({"size": 4}, "", "board"),
        ({"variant": "decay"}, "", "variant"),
    ],
)
def test_what_is_rated(alice, bob, spec, pool, unrated):
    game = plays.online(alice, bob, **spec).game
    assert (game.pool, game.unrated) == (pool, unrated)


def test_a_guest_makes_a_game_unrated(alice):
    state = plays.online(alice, create_guest(address="127.0.0.1"))
    assert not state_for(state, None)["rated"]
    assert "guest" in state_for(state, None)["unrated"]


def test_rated_sides_are_drawn_by_lot(alice, bob):
    firsts = set()
    for _ in range(25):
        state = plays.online(alice, bob, seat="X")
        firsts.add(state.game.x_player)
        plays.act(state, alice, "abort")
    assert firsts == {alice, bob}


def test_a_pair_has_ten_rated_games_a_day(alice, bob, carol):
    pools = [plays.online(alice, bob).game.pool for _ in range(10)]
    assert pools == ["3x3"] * 10
    assert plays.online(bob, alice).game.unrated == "pair"
    assert plays.online(alice, carol).game.pool == "3x3"
    Game.objects.update(created_at=timezone.now() - timedelta(hours=25))
    assert plays.online(bob, alice).game.pool == "3x3"


def test_a_code_forgives_case_and_spaces_and_is_the_hosts_alone(alice, bob):
    invite = plays.create(alice)
    code = state_for(invite, alice.pk)["invite"]["code"]
    assert state_for(invite, bob.pk)["invite"]["code"] is None
    assert invites.game_by_code(f" {code[:3].lower()} {code[3:]} ", "::1") == invite.game
    plays.join(invite, bob)
    with refused("not_found"):
        invites.game_by_code(code, "::1")


def test_guessing_codes_is_limited():
    codes = set()
    for _ in range(2 * limits.CODE_GUESSES.most + 1):  # a period may end on the way
        with pytest.raises(Refusal) as caught:
            invites.game_by_code("AAAAAA", "::1")
        codes.add(caught.value.code)
    assert codes == {"not_found", "rate_limited"}


def test_an_invite_can_be_cancelled_and_expires(alice, bob, later):
    cancelled = plays.act(plays.create(alice), alice, "abort")
    with refused("not_open"):
        plays.join(cancelled, bob)
    old = plays.create(alice)
    later(24 * 3600 + 1)
    with pytest.raises(Refusal):
        plays.join(old, bob)
    assert plays.stored(old).result.reason == "expired"


def test_only_the_challenged_player_can_accept_or_decline(alice, bob, carol):
    challenge = plays.create(alice, challenge=" BOB ")
    assert [state.game for state in listing.challenges_to(bob)] == [challenge.game]
    with refused("not_invited"):
        plays.join(challenge, carol)
    with refused("not_a_player"):
        plays.act(challenge, carol, "abort")
    assert plays.act(challenge, bob, "abort").status == "over"
    assert plays.join(plays.create(alice, challenge="bob"), bob).status == "playing"
    assert listing.challenges_to(bob) == []
    with refused("no_such_player"):
        plays.create(alice, challenge="nobody")


def test_a_block_ends_and_prevents_challenges(alice, bob):
    plays.create(alice, challenge="bob")
    async_to_sync(blocks.block)(user=bob, name="Alice")
    assert listing.challenges_to(bob) == []
    with refused("blocked"):
        plays.create(alice, challenge="bob")
    listed = plays.create(bob, listed=True)
    with refused("blocked"):
        plays.join(listed, alice)
    async_to_sync(blocks.unblock)(user=bob, name="alice")
    assert plays.join(listed, alice).status == "playing"


def test_the_lobby_leaves_out_games_by_link(alice, bob):
    plays.create(alice)
    plays.online(alice, bob)
    waiting, playing = plays.create(alice, listed=True), plays.online(alice, bob, listed=True)
    assert [state.game for state in listing.open_challenges()] == [waiting.game]
    assert [state.game for state in listing.live_games()] == [playing.game]


def test_your_turn(alice, bob):
    state = plays.online(alice, bob, rated=False)
    assert (len(listing.your_turn(alice)), len(listing.your_turn(bob))) == (1, 0)
    plays.play(state, 0)
    assert (len(listing.your_turn(alice)), len(listing.your_turn(bob))) == (0, 1)


def test_open_online_games_are_limited(alice):
    for _ in range(limits.OPEN_GAMES.most):
        plays.create(alice)
    with refused("rate_limited"):
        plays.create(alice)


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
