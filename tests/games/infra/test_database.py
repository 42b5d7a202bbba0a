import asyncio
import threading
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from accounts.models import User
from games.infra import database, write_queue
from games.models import Game
from games.play.ending import record_ending
from tests import plays
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")


async def test_the_reader_refuses_to_write(alice):
    with pytest.raises(RuntimeError, match="must not write"):
        await database.read(User.objects.update, is_bot=True)
    assert not await User.objects.filter(is_bot=True).aexists()


def test_a_function_that_writes_refuses_to_run_outside_a_transaction(alice):
    state = plays.create(alice, "local")
    with pytest.raises(RuntimeError, match="must run in a transaction"):
        record_ending(state)
    assert Game.objects.get().status == "playing"


async def test_a_player_who_is_back_after_days_is_served_while_writes_are_held_up(alice):
    long_ago = timezone.now() - timedelta(days=20)
    await User.objects.aupdate(last_seen=long_ago)
    release, locked = threading.Event(), threading.Event()

    def hold_the_lock():
        User.objects.update(email="held@example.org")
        locked.set()
        release.wait(60)

    async with running_site() as site:
        browser = await site.log_in(alice)
        holding = asyncio.create_task(write_queue.write(hold_the_lock))
        await sync_to_async(locked.wait, thread_sensitive=False)(60)
        try:
            await (await site.open("/ws/lobby/", browser=browser)).hear("inbox")
        finally:
            release.set()
        await holding
        async with asyncio.timeout(20):
            while await User.objects.filter(last_seen=long_ago).aexists():
                await asyncio.sleep(0.05)
