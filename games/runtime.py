"""The work that a server process does unasked. There is no cron and no worker."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import closing

from django.db import connection

from accounts.cleanup import clear_expired
from games.consumers.lobby import LobbySocket
from games.infra import bus, database, scheduler, site_time, tasks, write_queue
from games.live import presence, rooms, watchers
from games.lobby import inbox, quick_match
from games.play import timers
from games.selectors.overdue import all_overdue, fell_due

RESTARTING = 4503
FULL_SWEEP_EVERY = 600
# A row may reach the disk this long after it was made, and so after its deadline was swept past.
SLOW_COMMIT = 1.0
RETRY_AFTER = 5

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
        (0.5, inbox.refresh),
        (0.5, rooms.catch_up),
        (1, LobbySocket.pair_up),
        (1, site_time.beat),
        (1, _greet),
        (3600, _tidy),
    ]:
        tasks.spawn(_every(seconds, chore))


async def stop() -> None:
    """Tell clients to reconnect, and return once every pending write is on disk."""
    for watcher in list(watchers.everyone):
        await watcher.close(RESTARTING)
    await tasks.cancel_all()
    await asyncio.to_thread(database.close_connections)


class DeadlineSweep:
    """Finds the games whose deadline has come, whether or not anyone is connected to them."""

    def __init__(self) -> None:
        self.swept_until = self.full_sweep_at = -math.inf

    async def run(self) -> None:
        now = await site_time.checked()
        if now < self.full_sweep_at:
            due = await database.read(fell_due, self.swept_until - SLOW_COMMIT, now)
        else:
            due = await database.read(all_overdue, now)
            self.full_sweep_at = now + FULL_SWEEP_EVERY
        outcomes = await asyncio.gather(
            *[timers.settle(game_id=game_id) for game_id in due], return_exceptions=True
        )
        for game_id, error in zip(due, outcomes, strict=True):
            if error:
                self.full_sweep_at = min(self.full_sweep_at, now + RETRY_AFTER)
                logger.error("A deadline was missed in %s", game_id, exc_info=error)
        self.swept_until = now


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            logger.exception("%s failed", chore.__qualname__)
            await asyncio.sleep(1)
        await asyncio.sleep(seconds)


async def _greet() -> None:
    bus.greet()
    presence.share()


async def _tidy() -> None:
    await write_queue.write(quick_match.clear_abandoned)
    await asyncio.to_thread(_clear_accounts)  # it can be long, so not on a thread that games use


def _clear_accounts() -> None:
    with closing(connection):
        clear_expired()
