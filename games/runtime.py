"""The work that a server process does unasked. There is no cron and no worker."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import closing

from asgiref.sync import sync_to_async
from django.db import connection

from accounts import visits
from accounts.cleanup import clear_expired
from games.infra import bus, database, scheduler, site_time, tasks, write_queue
from games.live import presence, rooms, watchers
from games.lobby import feed, quick_match, seekers
from games.play.overdue import DeadlineSweep

RESTARTING = 4503

logger = logging.getLogger(__name__)

_loop: asyncio.AbstractEventLoop | None = None


def start() -> None:
    global _loop
    if _loop is asyncio.get_running_loop():
        return
    _loop = asyncio.get_running_loop()
    scheduler.warm_up()
    tasks.spawn(bus.keep_sending())
    tasks.spawn(bus.keep_listening())
    for seconds, chore in [
        (0.2, DeadlineSweep().run),
        (0.25, presence.announce),
        (0.5, feed.refresh),
        (0.5, rooms.catch_up),
        (1, seekers.pair_up),
        (1, site_time.beat),
        (1, _heartbeat),
        (1, _save_visits),
        (3600, _tidy),
    ]:
        tasks.spawn(_every(seconds, chore))


async def stop() -> None:
    """Tell clients to reconnect, and return once every pending write is on disk."""
    for watcher in list(watchers.everyone):
        await watcher.close(RESTARTING)
    await tasks.cancel_all()
    await asyncio.to_thread(database.close_connections)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            logger.exception("%s failed", chore.__qualname__)
            await asyncio.sleep(1)
        await asyncio.sleep(seconds)


async def _heartbeat() -> None:
    bus.heartbeat()
    presence.share()


async def _save_visits() -> None:
    if visits.unsaved:
        await write_queue.write(visits.save)


async def _tidy() -> None:
    await write_queue.write(quick_match.clear_abandoned)
    # It can be long, so not on a thread that games use.
    await sync_to_async(_clear_accounts, thread_sensitive=False)()


def _clear_accounts() -> None:
    with closing(connection):
        clear_expired()
