"""Where the computer thinks: a few threads, off the event loop, shared fairly between players.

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
from concurrent.futures import Future
from pathlib import Path
from subprocess import DEVNULL
from typing import TypeVar

from django.utils.translation import gettext_lazy as _

from games.engine import Action, Position, choose_action
from games.engine.players import by_variant
from games.engine.players.classic import SEARCHING_LEVELS
from games.engine.tree import is_small
from games.infra.lanes import Lane
from tictactoe.refusal import Refusal

Result = TypeVar("Result")

logger = logging.getLogger(__name__)

SECONDS = 1.0  # for a move, when no other is waiting
LEAST_SECONDS = 0.02
OVERTIME = 10.0  # more, if that is what it takes to keep a promise
SEARCH_THREADS = min(max((os.cpu_count() or 1) - 1, 2), 4)
MOST_STUDIES = 16  # running or waiting, for one player
SEARCH_MODULE = "games.engine.search.playing"


def _serve_players_first() -> None:
    """Run this thread's searches in the gaps. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        from games.engine.search.yielding import yield_often

        os.nice(5)
        yield_often()


# Each kind of work has a lane, so that a small job never waits for a large one.
_small = Lane("small-job", 1)
_moves = Lane("search", SEARCH_THREADS, _serve_players_first)
_studies = Lane("study", 1, _serve_players_first)

_warm: Future[None] = Future()
_warming = threading.Lock()


async def move(
    position: Position, level: str, seed: int | None, *, player: object = None, ladder: bool = False
) -> Action:
    """The computer's action, which is never refused.

    When many players wait, each gets less time, except on the ladder, where they only wait longer.
    """
    if level in SEARCHING_LEVELS:
        await _until_warm()
    asked = time.monotonic()

    def search() -> Action:
        share = fair_share(waited=time.monotonic() - asked, load=_moves.players)
        return choose_action(position, level, SECONDS if ladder else share, seed, overtime=OVERTIME)

    takes_its_time = level == "unbeatable" or (
        level == "hard" and not position.rules.kind.searchable
    )
    lane = (
        _moves
        if takes_its_time and not (position.rules.kind.searchable and is_small(position))
        else _small
    )
    return await lane.run(player, search)


async def study(
    function: Callable[[], Result], *, player: object = None, small: bool = False
) -> Result:
    """Run a hint, a review or an analysis. `player` is a user's id or a visitor's address."""
    await _until_warm()
    lane = _small if small else _studies
    if lane.held_by(player) >= MOST_STUDIES:
        raise Refusal("busy", _("The computer is busy analysing."), 429, wait=1)
    return await lane.run(player, function)


def fair_share(waited: float, load: int) -> float:
    """The time for one search, so that all of the `load` players are answered in about SECONDS.

    A search that has waited gives up that time, down to half its share.
    """
    share = SECONDS * SEARCH_THREADS / max(load, SEARCH_THREADS)
    return max(min(share, SECONDS - waited), share / 2, LEAST_SECONDS)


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
