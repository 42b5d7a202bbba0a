import asyncio

import pytest
from django.db import OperationalError

from games.analysis import hints
from games.core import deadlines
from games.core.schemas import NewGame
from games.infra import write_queue
from games.lobby import creating
from games.models import Move
from games.opponents import turn
from games.play import timers
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def searches():
    return []


@pytest.fixture
def may_reply(monkeypatch, searches):
    """Each of the computer's searches is noted, and waits for this event."""
    may_reply, choose = asyncio.Event(), turn._choose

    async def slowly(state, seed):
        searches.append(state.version)
        await may_reply.wait()
        return await choose(state, seed)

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
async def test_a_late_reply_never_lands(alice, may_reply, interruption):
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="easy"))
        me = await site.watch(state, alice)
        await me.say("move", cell=4, version=0)
        await me.say(interruption, version=1)
        await me.hear("state", version=2)
        may_reply.set()
        while state.game.id in turn._thinking:
            await asyncio.sleep(0.01)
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


async def test_a_slow_move_is_searched_once(alice, may_reply, searches, monkeypatch):
    monkeypatch.setattr(deadlines, "COMPUTER_OVERDUE", 0)
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="easy", seat="O"))
        me = await site.watch(state, alice)
        for _ in range(3):
            await timers.settle(game_id=state.game.id)
        may_reply.set()
        await me.hear("state", turn="O")
    assert searches == [0]


async def test_a_move_whose_write_fails_is_written_again(alice, may_reply, searches, monkeypatch):
    failures, insert = [OperationalError("disk full")] * 2, write_queue.insert

    def failing(rows):
        if failures:
            raise failures.pop()
        insert(rows)

    monkeypatch.setattr(turn, "RETRY_SECONDS", 0)
    async with running_site() as site:
        state = await creating.create_game(user=alice, spec=NewGame(opponent="easy", seat="O"))
        me = await site.watch(state, alice)
        monkeypatch.setattr(write_queue, "insert", failing)
        may_reply.set()
        await me.hear("state", turn="O")
    assert (failures, searches) == ([], [0])
