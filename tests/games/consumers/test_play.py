import asyncio
import json
from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import limits
from games.core.schemas import Clock, NewGame
from games.infra import bus, write_queue
from games.live import presence, rooms, watchers
from games.lobby import blocks, creating
from games.models import Move
from games.play import commits
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")


async def test_players_and_spectators_see_each_move(alice, bob):
    async with running_site() as site:
        state = await site.casual_game(alice, bob)
        x, o, fan = [await site.watch(state, user) for user in (alice, bob, None)]
        assert [peer.first["seats"] for peer in (x, o, fan)] == [["X"], ["O"], []]
        await o.hear("presence", X=True, O=True, spectators=1)
        await x.say("move", cell=4, version=state.version)
        for peer in (x, o, fan):
            await peer.hear("state", board="....X....", turn="O")
        await fan.say("move", cell=0, version=state.version + 1)
        await fan.hear("error", code="not_a_player")
        await o.say("react", reaction="nice")
        await fan.hear("reaction", seat="O", reaction="nice")
    assert not rooms.rooms[state.game.id].watchers
    assert not watchers.everyone


async def test_an_unknown_game_closes_the_socket():
    async with running_site() as site:
        peer = await site.open("/ws/games/nothing/")
        await peer.hear("error", code="not_found")
        assert await peer.close_code() == 4404


VALUES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
TYPES = st.sampled_from(["move", "undo", "redo", "peek", "call", "claim", "react", "open", "pass"])
FIELDS = dict.fromkeys(["cell", "cheat", "thought", "reaction"], VALUES) | {
    "version": st.just(2) | VALUES
}
MESSAGES = st.fixed_dictionaries({"type": TYPES | VALUES}, optional=FIELDS).map(json.dumps)


@settings(max_examples=5)
@given(
    frames=st.lists(
        MESSAGES | st.text(min_size=1) | st.binary(min_size=1), min_size=40, max_size=60
    )
)
def test_bad_frames_get_an_error_and_change_nothing(alice, bob, settings, frames):
    async def send_all():
        async with running_site() as site:
            state = await commits.commit(
                await site.casual_game(alice, bob), "move", seat="X", cell=4
            )
            x = await site.watch(state, alice)
            for frame in [*frames, "[" * 4000, '{"type":"move","cell":true,"version":2}']:
                await x.send_to(**{"text_data" if isinstance(frame, str) else "bytes_data": frame})
                assert (await x.hear("error"))["code"] != "server_error"
            await x.say("ping")
            await x.hear("pong", version=2)
            assert await state.game.log.acount() == 3

    settings.RATE_LIMITS = False
    async_to_sync(send_all)()


async def test_a_lost_broadcast_is_made_up_for(alice, bob, monkeypatch):
    monkeypatch.setattr(rooms, "QUIET", 0.1)
    async with running_site() as site:
        state = await site.casual_game(alice, bob)
        o = await site.watch(state, bob)
        await write_queue.append(
            commits.next_row(state, "move", seat="X", cell=4)[0]
        )  # and nobody is told
        await o.hear("state", moves=[4])


async def test_a_room_that_is_behind_reloads_before_it_refuses(alice, bob):
    async with running_site() as site:
        state = await site.casual_game(alice, bob)
        o = await site.watch(state, bob)
        await write_queue.append(commits.next_row(state, "move", seat="X", cell=4)[0])
        await o.say("move", cell=0, version=state.version + 1)
        await o.hear("state", moves=[4, 0])


def log_out(browser, user):
    browser.logout()


def change_password(browser, user):
    user.set_password("another one entirely")
    user.save()


def ban(browser, user):
    user.is_active = False
    user.save()


@pytest.mark.parametrize("notice_arrives", [True, False])
@pytest.mark.parametrize("revoke", [log_out, change_password, ban])
async def test_a_revoked_socket_cannot_act(alice, bob, monkeypatch, revoke, notice_arrives):
    if not notice_arrives:
        monkeypatch.setitem(bus._listeners, "access", [])
    async with running_site() as site:
        state, browser = await site.casual_game(alice, bob), await site.log_in(alice)
        x = await site.watch(state, browser=browser)
        if not notice_arrives:  # nor the news that a ban has ended the game
            monkeypatch.setattr(rooms, "appended", lambda *_: asyncio.sleep(0))
        await sync_to_async(revoke)(browser, alice)
        if not notice_arrives:
            await x.say("move", cell=0, version=state.version)
        assert await x.close_code() == 4401
        assert not await Move.objects.filter(kind="move").aexists()


async def test_logging_out_elsewhere_leaves_this_socket_playing(alice, bob):
    async with running_site() as site:
        state, phone = await site.casual_game(alice, bob), await site.log_in(alice)
        x = await site.watch(state, alice)
        await sync_to_async(phone.logout)()
        await x.say("move", cell=0, version=state.version)
        await x.hear("state", moves=[0])


async def test_a_win_can_be_claimed_only_from_someone_who_stays_away(alice, bob, monkeypatch):
    monkeypatch.setattr(presence, "CLAIM_AFTER", 0.4)
    async with running_site() as site:
        state = await site.casual_game(alice, bob, clock=Clock(initial=600))
        for cell in (0, 1):
            state = await commits.commit(state, "move", seat=state.turn, cell=cell)
        x, tab, other_tab = [await site.watch(state, user) for user in (alice, bob, bob)]
        await x.hear("presence", O=True)

        await tab.disconnect()
        assert (await x.hear("presence"))["claim_in"] is None
        await other_tab.disconnect()
        assert (await x.hear("presence", O=False))["claim_in"] is not None

        back = await site.watch(state, bob)
        await asyncio.sleep(0.5)
        await x.say("claim", version=state.version)
        await x.hear("error", code="not_allowed")

        await back.disconnect()
        await asyncio.sleep(0.5)
        await x.say("claim", version=state.version)
        await x.hear("state", winner="X", reason="abandoned")


async def test_a_flood_closes_only_its_own_socket(alice, bob):
    async with running_site() as site:
        state = await site.casual_game(alice, bob)
        x, flooder = await site.watch(state, alice), await site.watch(state)
        for _ in range(10 * limits.MESSAGES_PER_SECOND.most):
            await flooder.say("ping")
        assert await flooder.close_code() == 4429
        await x.say("move", cell=0, version=state.version)
        await x.hear("state", moves=[0])


async def test_a_player_has_only_so_many_sockets(alice):
    async with running_site() as site:
        browser = await site.log_in(alice)
        for _ in range(limits.SOCKETS_PER_PLAYER.most):
            await (await site.open("/ws/lobby/", browser=browser)).hear("inbox")
        assert await (await site.open("/ws/lobby/", browser=browser)).close_code() == 4429


async def test_a_quick_program_is_not_taken_for_a_flood(alice, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", replace(limits.MESSAGES_PER_SECOND, most=2))
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="local", size=9))
        me = await site.watch(state, alice)
        for cell in range(20):
            await me.say("move", cell=cell, version=cell)
            await me.hear("state", version=cell + 1)


async def test_lost_news_of_an_offer_is_made_up_for(alice, bob, monkeypatch):
    monkeypatch.setattr(rooms, "QUIET", 0.1)
    async with running_site() as site:
        state = await commits.commit(await site.casual_game(alice, bob), "resign", seat="X")
        x, o = await site.watch(state, alice), await site.watch(state, bob)
        monkeypatch.setattr(rooms, "amended", lambda game_id: asyncio.sleep(0, state))
        await x.say("rematch")
        await o.hear("state", offers={"rematch": "X"})


async def test_the_claim_is_offered_when_the_opponent_left_before_the_clocks_began(alice, bob):
    async with running_site() as site:
        state = await site.casual_game(alice, bob, clock=Clock(initial=600))
        state = await commits.commit(state, "move", seat="X", cell=0)
        o = await site.watch(state, bob)
        await o.hear("presence", X=False, claim_in=None)
        await o.say("move", cell=1, version=state.version)
        assert (await o.hear("presence"))["claim_in"] is not None


async def test_a_blocked_player_cannot_react(alice, bob):
    async with running_site() as site:
        o = await site.watch(await site.casual_game(alice, bob), bob)
        await blocks.block(user=alice, name="bob")
        assert "react" not in (await o.hear("state"))["can"]
        await o.say("react", reaction="wow")
        await o.hear("error", code="not_allowed")


async def test_a_new_name_reaches_open_games_the_lobby_and_the_inbox(alice, bob):
    async with running_site() as site:
        o = await site.watch(await site.casual_game(alice, bob, listed=True), bob)
        await creating.create_game(user=alice, spec=NewGame(opponent="friend", challenge="bob"))
        lobby, inbox = await site.open("/ws/lobby/", alice), await site.open("/ws/lobby/", bob)
        await inbox.hear("inbox")
        await lobby.say("watch")
        await lobby.hear("lobby")
        alice.username = "alicia"
        await alice.asave()
        assert (await o.hear("state"))["players"]["X"]["name"] == "alicia"
        assert (await inbox.hear("inbox"))["challenges"][0]["players"]["X"]["name"] == "alicia"
        listing = await lobby.hear("lobby", players=["alicia", "bob"])
        assert listing["games"][0]["players"]["X"]["name"] == "alicia"


async def test_more_tabs_give_no_more_reactions(alice, bob, monkeypatch):
    monkeypatch.setattr("games.consumers.play.SECONDS_BETWEEN_REACTIONS", 3600)
    async with running_site() as site:
        state = await site.casual_game(alice, bob)
        tab, other_tab, rival = [await site.watch(state, user) for user in (alice, alice, bob)]
        await tab.say("react", reaction="wow")
        await other_tab.hear("reaction")
        await other_tab.say("react", reaction="wow")
        await other_tab.hear("error", code="rate_limited")
        await rival.say("react", reaction="nice")
        await tab.hear("reaction", reaction="nice")
