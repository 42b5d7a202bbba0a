from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services import create_guest, merge_guest
from games.core.loading import state_of
from games.core.present import state_for
from games.models import Game, KeptSide
from games.records.stakes import RATED_GAMES_A_DAY
from games.records.voiding import void_game
from tests import plays

pytestmark = pytest.mark.usefixtures("committed_database")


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


def test_a_pair_has_ten_rated_games_a_day(alice, bob, carol):
    pools = [plays.online(alice, bob).game.pool for _ in range(10)]
    assert pools == ["3x3"] * 10
    assert plays.online(bob, alice).game.unrated == "pair"
    assert plays.online(alice, carol).game.pool == "3x3"
    Game.objects.update(created_at=timezone.now() - timedelta(hours=25))
    assert plays.online(bob, alice).game.pool == "3x3"


@pytest.mark.parametrize("how", ["abort", "resign"])
def test_whoever_aborts_keeps_that_side_for_their_next_rated_game(alice, bob, carol, how):
    state = plays.online(alice, bob)
    [side] = state.game.seats_of(alice.pk)
    for opponent in [bob, carol] * 5:
        plays.act(state, alice, how)
        plays.act(plays.online(alice, opponent, rated=False), opponent, "abort")
        state = plays.online(opponent, alice)
        assert state.game.seats_of(alice.pk) == (side,)
    assert not KeptSide.objects.exists()


def test_a_rematch_does_not_shed_a_kept_side(alice, bob):
    state = plays.act(plays.online(alice, bob), alice, "abort")
    rematch = plays.act(plays.act(state, alice, "rematch"), bob, "rematch")
    assert state_of(rematch.next_id).game.seats_of(alice.pk) == state.game.seats_of(alice.pk)


def test_what_is_said_beforehand_is_what_the_game_gets(client, alice, bob, carol):
    def said(user, **query):
        client.force_login(user)
        return client.get("/api/v1/stakes", query).json()

    def got(state):
        seen = state_for(state, None)
        return {"rated": seen["rated"], "unrated": seen["unrated"]}

    guest = create_guest(address="127.0.0.1")
    for _ in range(RATED_GAMES_A_DAY):
        plays.online(alice, bob)
    answers = []
    for rival in (carol, guest, bob):
        answers.append(said(alice, challenge=f" {rival.username.upper()}"))
        challenge = plays.create(alice, challenge=rival.username)
        assert answers[-1] == got(challenge) == got(plays.join(challenge, rival))
        invite = plays.create(alice)
        assert answers[-1] == said(rival, game=invite.game.id) == got(plays.join(invite, rival))
    assert [answer["rated"] for answer in answers] == [True, False, False]
    assert said(alice, rated="false") == got(plays.create(alice, rated=False))
    assert said(alice, setup='{"size": 4}') == got(plays.create(alice, size=4))


def test_a_guest_who_invites_and_then_signs_up_gets_a_rated_game(alice, bob):
    guest = create_guest(address="127.0.0.1")
    invite = plays.create(guest)
    merge_guest(guest=guest, user=alice)
    assert state_for(plays.stored(invite), None)["rated"]
    assert plays.join(invite, bob).game.pool == "3x3"


def test_a_voided_game_gives_the_pair_their_place_back(alice, bob):
    games = [plays.win(plays.online(alice, bob), alice) for _ in range(RATED_GAMES_A_DAY)]
    void_game(game_id=games[0].game.id)
    assert plays.online(alice, bob).game.pool == "3x3"
    seen = state_for(plays.stored(games[0]), alice.pk)
    assert (seen["voided"], seen["rated"], seen["scored"]) == (True, False, False)


def test_the_stakes_of_a_finished_game_are_those_of_its_rematch(client, alice, bob):
    client.force_login(alice)
    answers = []
    for _ in range(RATED_GAMES_A_DAY):
        game = plays.win(plays.online(alice, bob), alice).game
        answers.append(client.get("/api/v1/stakes", {"game": game.id}).json()["rated"])
    assert answers == [True] * (RATED_GAMES_A_DAY - 1) + [False]
