"""The memory that one search works in: a NumPy record, passed around as `s`."""

import threading
from typing import Any

import numpy as np

from games.engine.search import workspace as classic
from games.engine.variants.ultimate_rules import LENGTH

Workspace = Any
Array = Any

PLIES = 83
SLOTS = 1 << 18
LAYOUT = np.dtype(
    [
        ("states", "i8", (PLIES, LENGTH)),  # [ply]: a move writes the next row, so none is undone
        ("moves", "i8", (PLIES, 81)),
        ("priority", "i8", (PLIES, 81)),  # [ply, move]: how soon to try it
        ("history", "i8", (2, 81)),  # [side, move]: how often it has been best
        ("prunes", "i8"),  # whether unpromising moves may be searched less deeply
        ("seed", "i8"),
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("out_of_time", "i8"),
        ("yield_address", "i8"),
        ("next_yield", "i8"),
        ("salt", "i8"),
        ("table", "i8", (SLOTS, 2)),
    ],
    align=True,
)

_thread = threading.local()


def own_workspace() -> Workspace:
    """This thread's workspace, made on first use. It gives way if the classic search does."""
    if not hasattr(_thread, "workspace"):
        _thread.workspace = np.zeros(1, LAYOUT).view(np.recarray)[0]
        _thread.workspace.yield_address = classic.own_workspace().yield_address
    return _thread.workspace
