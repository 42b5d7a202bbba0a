"""When to stop: after so many nodes, or when the time is up."""

from contextlib import AbstractContextManager
from typing import Any

from games.engine.compiling import shared
from games.engine.search.workspace import own_workspace
from games.engine.search.yielding import give_way
from games.engine.timing import stop_after


@shared
def must_stop(s: Any) -> bool:
    """Once this is true, whatever a search returns is meaningless and must not be stored.

    `s` is this search's workspace or Ultimate's, which have the same fields for control.
    """
    give_way(s)
    return bool(s.nodes >= s.node_limit or s.out_of_time)


def time_limit(seconds: float) -> AbstractContextManager[None]:
    """Limit this thread's searches."""
    return stop_after(own_workspace(), seconds)
