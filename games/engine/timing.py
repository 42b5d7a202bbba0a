"""How every timed search is stopped: a timer raises a flag, which the search reads as it goes.

Compiled code has no portable clock, and reading a flag costs almost nothing.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

MARGIN = 0.01  # seconds for the timer to wake and the search to answer; at most a fifth of the time


class Timed(Protocol):
    out_of_time: int


@contextmanager
def stop_after(search: Timed, seconds: float) -> Iterator[None]:
    wait = min(seconds - min(MARGIN, seconds / 5), threading.TIMEOUT_MAX)
    timer = threading.Timer(wait, setattr, (search, "out_of_time", True))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        search.out_of_time = False
