"""The two threads through which the event loop reaches the database. Each keeps its connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

reader = ThreadPoolExecutor(1, "reader")
writer = ThreadPoolExecutor(1, "writer")


async def read(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `function` on the reader thread, which refuses to write."""

    def attempt() -> T:
        with connection.execute_wrapper(_only_reads):
            try:
                return function(*args, **kwargs)
            except Error:
                # A kept connection is dead after the database restarts; the next one may work.
                connection.close()
                return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(reader, attempt)


def close_connections() -> None:
    """Waits for all pending work first."""
    for thread in (reader, writer):
        thread.submit(lambda: connection.close()).result()


def _only_reads(execute: Callable[..., T], sql: str, *rest: Any) -> T:
    # A write can wait seconds for the database's lock, and every player's reads would wait with it.
    if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")):
        raise RuntimeError("The reader thread must not write. Use the write queue.")
    return execute(sql, *rest)
