import pytest
from asgiref.sync import async_to_sync

from accounts import limits
from games.core.present import state_for
from games.lobby import blocks, invites, listing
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


def test_an_invite_that_draws_a_code_in_use_gets_another(alice, monkeypatch):
    monkeypatch.setattr(invites, "_new_code", iter(["AAAAAA", "AAAAAA", "CCCCCC"]).__next__)
    assert [plays.create(alice).game.code for _ in range(2)] == ["AAAAAA", "CCCCCC"]


def test_one_players_many_posts_hide_nobody_elses(alice, bob, carol):
    early = [plays.create(bob, listed=True), plays.create(bob, challenge="carol")]
    for _ in range(listing.SHOWN):
        plays.create(alice, listed=True, seat="random")
        plays.create(alice, challenge="carol")
    for shown, bobs in zip(
        [listing.open_challenges(), listing.challenges_to(carol)], early, strict=True
    ):
        assert (len(shown), shown[-1].game) == (listing.SHOWN, bobs.game)
