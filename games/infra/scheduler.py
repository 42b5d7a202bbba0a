"""Where the computer thinks: a few threads, off the event loop.

The compiled search releases Python's global lock, so the site carries on while it runs.
"""

import asyncio
import atexit
import importlib
import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from subprocess import DEVNULL
from typing import TypeVar

from django.utils.translation import gettext_lazy as _

from games.engine import Action, Position, choose_action
from games.engine.players import by_variant
from games.engine.players.classic import SEARCHING_LEVELS
from tictactoe.refusal import Refusal

Result = TypeVar("Result")

logger = logging.getLogger(__name__)

SECONDS = 1.0  # for a move, when no other is waiting
LEAST_SECONDS = 0.02
OVERTIME = 10.0  # more, if that is what it takes to keep a promise
SEARCH_THREADS = min(max((os.cpu_count() or 1) - 1, 2), 4)
MOST_STUDIES = 16  # running or waiting
SEARCH_MODULE = "games.engine.search.playing"


class Pool:
    """Threads that know how much work they hold."""

    def __init__(self, name: str, threads: int, prepare: Callable[[], None] | None = None) -> None:
        self._executor = ThreadPoolExecutor(threads, name, prepare)
        self._jobs: set[object] = set()

    @property
    def load(self) -> int:
        """How many jobs are running or waiting."""
        return len(self._jobs)

    async def run(self, function: Callable[[], Result]) -> Result:
        job = self._executor.submit(function)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return await asyncio.wrap_future(job)


def _serve_players_first() -> None:
    """Run this thread's searches in the gaps. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        from games.engine.search.yielding import yield_often

        os.nice(5)
        yield_often()


_quick = Pool("quick-move", 1)
_searches = Pool("search", SEARCH_THREADS, _serve_players_first)
_studies = Pool("study", 1, _serve_players_first)

_warm: Future[None] = Future()
_warming = threading.Lock()


async def move(position: Position, level: str, seed: int | None) -> Action:
    """The computer's action. A move is never refused: under load each gets less time."""
    if level not in SEARCHING_LEVELS:
        return await _quick.run(lambda: choose_action(position, level, SECONDS, seed))
    await _until_warm()
    asked = time.monotonic()

    def search() -> Action:
        seconds = fair_share(waited=time.monotonic() - asked, load=_searches.load)
        return choose_action(position, level, seconds, seed, overtime=OVERTIME)

    return await _searches.run(search)


def fair_share(waited: float, load: int) -> float:
    """The time for one search, so that all of the `load` are answered in about SECONDS.

    A search that has waited gives up that time, down to half its share.
    """
    share = SECONDS * SEARCH_THREADS / max(load, SEARCH_THREADS)
    return max(min(share, SECONDS - waited), share / 2, LEAST_SECONDS)


async def study(function: Callable[[], Result]) -> Result:
    """Run analysis work, on a thread of its own so that no move waits behind it."""
    await _until_warm()
    if _studies.load >= MOST_STUDIES:
        raise Refusal("busy", _("The computer is busy analysing. Try again in a moment."), 429)
    return await _studies.run(function)


async def check() -> None:
    """Raises whatever stopped the search from loading. While it still loads, all is well."""
    if _warm.done():
        _warm.result()


def is_warm() -> bool:
    return _warm.done()


def warm_up() -> None:
    """Start getting the search ready, in the background. Later calls do nothing."""
    if _warming.acquire(blocking=False):
        _warm.set_running_or_notify_cancel()  # so that no waiter can cancel it for the rest
        threading.Thread(target=_load_search, args=[_warm], name="warm-up", daemon=True).start()


async def _until_warm() -> None:
    if not is_warm():
        warm_up()
        await asyncio.wrap_future(_warm)


def _load_search(loaded: Future[None]) -> None:
    try:
        _compile_elsewhere(f"import {SEARCH_MODULE}")
        importlib.import_module(SEARCH_MODULE)
    except Exception as error:
        logger.exception("The search could not be loaded.")
        loaded.set_exception(error)
        return
    loaded.set_result(None)
    _compile_elsewhere("from games.engine.players import by_variant; by_variant.warm_up()")
    by_variant.warm_up()


def _compile_elsewhere(statement: str) -> None:
    """Fill the cache from a child process: compiling holds the global lock for seconds.

    If the child fails, the import that follows compiles here instead, and reports any error.
    """
    command, home = [sys.executable, "-c", statement], Path(__file__).parents[2]
    child = subprocess.Popen(command, cwd=home, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    atexit.register(child.kill)
    child.wait()
