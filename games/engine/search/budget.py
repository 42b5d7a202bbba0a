"""When to stop. Work is shared out by counting nodes, so that a search can be repeated."""

from games.engine.search.native import compiled
from games.engine.search.workspace import Workspace


@compiled
def must_stop(s: Workspace) -> bool:
    """Once this is true, whatever a search returns is meaningless and must not be stored."""
    return s.nodes >= s.node_limit or s.out_of_time != 0
