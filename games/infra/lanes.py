"""Threads that are shared by player, and not by job."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")
Job = tuple[Callable[[], Any], Future[Any]]


class Lane:
    """Players take turns, a job each, and nobody has two jobs running at once.

    Only the next job of each player is with the executor, whose queue is therefore the rota.
    """

    def __init__(self, name: str, threads: int, prepare: Callable[[], None] | None = None) -> None:
        self._executor = ThreadPoolExecutor(threads, name, prepare)
        self._jobs: dict[object, deque[Job]] = {}  # by player, the one in hand first
        self._lock = threading.Lock()

    @property
    def players(self) -> int:
        """How many have a job running or waiting."""
        return len(self._jobs)

    def held_by(self, player: object) -> int:
        with self._lock:
            return sum(not done.done() for _, done in self._jobs.get(player, ()))

    async def run(self, player: object, function: Callable[[], Result]) -> Result:
        done: Future[Result] = Future()
        with self._lock:
            jobs = self._jobs.setdefault(player, deque())
            jobs.append((function, done))
            if len(jobs) == 1:
                self._executor.submit(self._take_turn, player)
        return await asyncio.wrap_future(done)

    def _take_turn(self, player: object) -> None:
        jobs = self._jobs[player]
        function, done = jobs[0]
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(function())
            except Exception as error:
                done.set_exception(error)
        with self._lock:
            jobs.popleft()
            while jobs and jobs[0][1].cancelled():
                jobs.popleft()
            if jobs:
                self._executor.submit(self._take_turn, player)
            else:
                del self._jobs[player]
