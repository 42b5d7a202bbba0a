"""When to stop: after so many nodes, or when the time is up."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from games.engine.search.native import compiled
from games.engine.search.workspace import Workspace, own_workspace
from games.engine.search.yielding import give_way

MARGIN = 0.01  # seconds for the timer to wake and the search to answer; at most a fifth of the time


@compiled
def must_stop(s: Workspace) -> bool:
    """Once this is true, whatever a search returns is meaningless and must not be stored."""
    give_way(s)
    return s.nodes >= s.node_limit or s.out_of_time != 0


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Limit this thread's searches. Compiled code has no portable clock, so a timer tells it."""
    s = own_workspace()
    wait = min(seconds - min(MARGIN, seconds / 5), threading.TIMEOUT_MAX)
    timer = threading.Timer(wait, setattr, (s, "out_of_time", True))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        s.out_of_time = False
