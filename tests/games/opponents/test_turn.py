import asyncio

import pytest

from games.analysis import hints
from games.core.schemas import NewGame
from games.infra import write_queue
from games.lobby import creating
from games.models import Move
from games.opponents import turn
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def replied():
    return asyncio.Event()


@pytest.fixture
def may_reply(monkeypatch, replied):
    """The computer waits for this event, and sets `replied` once it has chosen."""
    may_reply, choose = asyncio.Event(), turn._choose

    async def slowly(state, seed):
        await may_reply.wait()
        action = await choose(state, seed)
        replied.set()
        return action

    monkeypatch.setattr(turn, "_choose", slowly)
    return may_reply


async def test_the_computer_opens_as_x_and_undo_returns_to_my_turn(alice):
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="medium", seat="O"))
        me = await site.watch(state, alice)
        opened = me.first if me.first["version"] else await me.hear("state", version=1)
        await me.say("move", cell=opened["legal"][0], version=1)
        await me.hear("state", version=2, thinking=True)
        await me.hear("state", version=3, thinking=False, ladder=True)
        await me.say("undo", version=3)
        await me.hear("state", version=4, moves=opened["moves"], turn="O", ladder=False)


@pytest.mark.parametrize("interruption", ["undo", "rematch"])
async def test_a_late_reply_never_lands(alice, may_reply, replied, interruption):
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="easy"))
        me = await site.watch(state, alice)
        await me.say("move", cell=4, version=0)
        await me.say(interruption, version=1)
        await me.hear("state", version=2)
        may_reply.set()
        await replied.wait()
        await write_queue.write(lambda: None)  # queued behind the reply
        assert not await Move.objects.filter(seat="O").aexists()


async def test_the_computers_reply_keeps_what_changed_while_it_thought(alice, may_reply):
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="easy"))
        me = await site.watch(state, alice)
        await me.say("move", cell=4, version=0)
        await me.hear("state", thinking=True)
        await hints.open_panel(game_id=state.game.id, user=alice)
        may_reply.set()
        assert not (await me.hear("state", version=2))["ladder"]
