import asyncio
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from games.core.loading import state_of
from games.core.present import state_for
from games.core.schemas import Anytime
from games.lobby import blocks
from games.models import Game, Offer
from games.play.actions import act
from tests import plays
from tests.games.checks import refused

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def game(alice, bob):
    return plays.play(plays.online(alice, bob, size=5, rated=False), 0, 1)


def test_a_draw_needs_both(game, alice, bob):
    offered = plays.act(plays.act(game, alice, "draw"), alice, "draw")
    assert (offered.version, offered.offers) == (game.version, (("draw", "X"),))
    result = plays.act(offered, bob, "draw").result
    assert (result.winner, result.reason) == (None, "agreed")


def test_an_offer_lapses_with_the_next_move(game, alice, bob):
    state = plays.play(plays.act(game, alice, "draw"), 2)
    assert plays.stored(state).offers == ()
    assert plays.act(state, bob, "draw").status == "playing"


def test_offers_cannot_be_spammed(game, alice, bob):
    state = plays.act(plays.act(game, alice, "draw"), bob, "decline")
    assert state.offers == ()
    with refused("declined"):
        plays.act(state, alice, "draw")
    for cell in (2, 3):
        state = plays.act(plays.play(state, cell), alice, "draw")
    state = plays.play(state, 10)
    with refused("too_many_offers"):
        plays.act(state, alice, "draw")
    assert plays.act(plays.act(state, bob, "draw"), alice, "draw").status == "over"


@pytest.mark.parametrize(("asker", "moves"), [("X", (0, 1)), ("O", (0,))])
def test_a_takeback_returns_to_the_askers_turn(game, asker, moves):
    state = plays.play(game, 2)
    state = plays.act(state, state.game.player(asker), "takeback")
    state = plays.act(state, state.game.player("O" if asker == "X" else "X"), "takeback")
    assert (state.turn, plays.stored(state).position.moves) == (asker, moves)


def test_rated_games_have_no_takebacks(alice, bob):
    state = plays.play(plays.online(alice, bob), 0, 1)
    with refused("not_allowed"):
        plays.act(state, alice, "takeback")


def test_a_rematch_swaps_sides_and_the_tally_follows(alice, bob):
    first = plays.win(plays.online(alice, bob), alice)
    assert plays.act(first, alice, "rematch").next_id is None
    second = Game.objects.get(pk=plays.act(first, bob, "rematch").next_id)
    assert (second.x_player, second.o_player) == (first.game.o_player, first.game.x_player)
    assert second.pool == "3x3"
    assert (second.tally_x, second.tally_o) == ((1, 0) if second.x_player == alice else (0, 1))


@pytest.fixture
def finished(game, bob):
    return plays.act(game, bob, "resign")


async def test_both_pressing_rematch_makes_one_game(finished, alice, bob):
    rematch = Anytime(type="rematch")
    await asyncio.gather(
        *[act(game_id=finished.game.id, user=user, action=rematch) for user in (alice, bob) * 2]
    )
    assert await Game.objects.filter(previous=finished.game).acount() == 1
    assert await Game.objects.acount() == 2


def test_a_series_on_one_device_keeps_its_tally_until_reset(alice):
    state = plays.act(plays.draw(plays.create(alice, "local")), alice, "rematch")
    assert state_for(state, None)["next"] is None
    second = plays.play(state_of(state.next_id), 0)
    third = state_of(plays.act(second, alice, "rematch").next_id)
    assert plays.stored(second).result.reason == "aborted"
    assert state_for(third, alice.pk)["tally"] == {"X": 0, "draw": 1, "O": 0}
    assert plays.act(third, alice, "reset_tally").game.tally_draw == 0


def test_a_declined_takeback_does_not_make_its_asker_the_next_one(game, alice, bob):
    state = plays.play(game, 2, 3)
    for user, action in [
        (alice, "takeback"),
        (bob, "decline"),
        (bob, "takeback"),
        (alice, "takeback"),
    ]:
        state = plays.act(state, user, action)
    assert (state.turn, state.position.moves) == ("O", (0, 1, 2))


def test_an_old_offer_of_a_rematch_starts_no_game(finished, alice, bob):
    plays.act(finished, alice, "rematch")
    Offer.objects.update(made_at=timezone.now() - timedelta(hours=2))
    state = plays.act(finished, bob, "rematch")
    assert (state.next_id, state.offers) == (None, (("rematch", "O"),))
    assert plays.act(finished, alice, "rematch").next_id


def test_accepting_twice_makes_no_offer_of_ones_own(game, alice, bob):
    state = plays.act(plays.play(game, 2, 3), alice, "takeback")
    state = plays.act(state, bob, "takeback", accept=True)
    with refused("no_offer"):
        plays.act(state, bob, "takeback", accept=True)
    assert plays.stored(state).offers == ()


def test_a_declined_rematch_is_not_on_offer_again_unless_the_other_asks(game, alice, bob):
    state = plays.act(plays.act(plays.act(game, alice, "resign"), alice, "rematch"), bob, "decline")
    seen = state_for(state, alice.pk)
    assert (seen["declined"], "rematch" in seen["can"]) == (["rematch"], False)
    state = plays.act(state, bob, "rematch")
    assert "rematch" in state_for(state, alice.pk)["can"]
    assert plays.act(state, alice, "rematch", accept=True).next_id


def test_zeroing_an_online_tally_needs_both_players(game, alice, bob):
    state = plays.act(plays.act(game, alice, "resign"), alice, "reset_tally")
    assert (state.game.tally_o, dict(state.offers)) == (1, {"reset_tally": "X"})
    state = plays.act(state, bob, "reset_tally", accept=True)
    assert (state.game.tally_o, state.offers) == (0, ())


def test_a_block_stops_rematches_and_reactions_until_it_is_lifted(game, alice, bob):
    state = plays.act(plays.act(game, alice, "resign"), bob, "rematch")
    async_to_sync(blocks.block)(user=alice, name="bob")
    for user in (alice, bob):
        seen = state_for(plays.stored(state), user.pk)
        assert (
            not {"rematch", "react", "block", "reset_tally"} & set(seen["can"])
            and not seen["offers"]
        )
    with refused("not_allowed"):
        plays.act(state, bob, "rematch")
    async_to_sync(blocks.unblock)(user=alice, name="bob")
    assert "rematch" in state_for(plays.stored(state), bob.pk)["can"]


def test_declining_names_the_offer_that_was_on_show(game, alice, bob):
    state = plays.act(plays.act(game, alice, "resign"), alice, "reset_tally")
    state = plays.act(plays.act(state, alice, "rematch"), bob, "decline", offer="reset_tally")
    assert state.offers == (("rematch", "X"),)


def test_a_blocked_player_can_make_no_offer_in_play(game, alice, bob):
    async_to_sync(blocks.block)(user=alice, name="bob")
    for kind in ("draw", "takeback"):
        with refused("not_allowed"):
            plays.act(game, bob, kind)
