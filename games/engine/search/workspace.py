"""The memory that one search works in.

It is a single NumPy record, which compiled functions pass around as one pointer named `s`.
A field indexed by `ply` has a row for each move from the root. A move writes the next row and
leaves its own alone, so nothing ever needs undoing. Side 0 is the side to move at the root.
"""

import threading
from typing import Annotated, Any, Protocol, get_type_hints

import numpy as np
from numpy.typing import NDArray

CELLS = 96  # 81, and padding that keeps loops over the board a whole number of vectors long
ANYWHERE = 81  # a make-believe cell that every line runs through
NO_CELL = 82  # a make-believe cell that no line runs through
LONGEST = 9
WORDS = 6  # of 64 bits each, in a set of lines; a wrapped 9×9 board has the most lines, 324
LINES = 64 * WORDS
PLIES = 88
SLOTS = 1 << 19  # in each of the two tables
KINDS = 363  # of pattern
WIDTH = 64  # of each layer of the network

Ints = NDArray[Any]


class Workspace(Protocol):
    """Each array is annotated with the type of its items, then its shape."""

    # The network. Its rows come first, so that each starts on a line of the processor's cache.
    seeing: Annotated[Ints, "f4", 2, KINDS, WIDTH]  # these four are the weights
    summing: Annotated[Ints, "f4", WIDTH + 1, WIDTH]
    judging: Annotated[Ints, "f4", 2, WIDTH]
    choosing: Annotated[Ints, "f4", WIDTH + 1, WIDTH]
    zeros: Annotated[Ints, "f4", WIDTH]
    features: Annotated[Ints, "f4", CELLS, WIDTH]
    summary: Annotated[Ints, "f4", WIDTH]
    pattern: Annotated[Ints, "u2", PLIES, 4 * CELLS]  # [ply, 4 * cell + direction]
    shift: Annotated[Ints, "u2", CELLS, 4 * CELLS]  # [cell]: what a mark adds to the patterns
    kind: Annotated[Ints, "u2", 2, 4**8]  # [side to move, pattern]
    looked_at: int  # the key of the position that the features and the summary belong to

    # The rules.
    words: int  # how many of WORDS are in use
    longest: int  # the length of the longest line
    line_cells: Annotated[Ints, "i8", 2, LINES, 2]  # [side, line]: a set of cells
    line_list: Annotated[Ints, "u1", 2, LINES, LONGEST]  # the same, padded with NO_CELL
    through: Annotated[Ints, "i8", 2, CELLS, WORDS]  # [side, cell]: a set of lines

    # The position at each ply.
    empty: Annotated[Ints, "i8", PLIES, 2]  # a set of cells
    open: Annotated[Ints, "i8", PLIES, 2, LONGEST + 1, WORDS]  # [ply, side, marks missing]: lines
    key: Annotated[Ints, "i8", PLIES]
    weight: Annotated[Ints, "i4", PLIES, 2, CELLS]

    # Notes taken on the way.
    priority: Annotated[Ints, "i4", PLIES, CELLS]  # [ply, cell]: how soon to try it
    queue: Annotated[Ints, "i4", PLIES, CELLS]
    shared: Annotated[Ints, "i8", CELLS, 2]  # [cell]: the cells on all its open lines
    zone: Annotated[Ints, "i8", 2]  # of the last win by threats
    partner: Annotated[Ints, "i8", CELLS]  # [cell]: the other cell of its pair, or NO_CELL
    price: Annotated[Ints, "i8", CELLS]  # [cell]: how much pairs have competed for it
    served: Annotated[Ints, "i8", CELLS, WORDS]  # [cell]: the lines that rely on its pair
    unpaired: Annotated[Ints, "i8", WORDS]  # a set of lines

    # The moves at the root, and what is known of each.
    move_count: int
    moves: Annotated[Ints, "i8", CELLS]  # cells, best first
    urgency: Annotated[Ints, "i8", CELLS]  # [cell]: 2 if it wins at once, 1 if it blocks a win
    guess: Annotated[Ints, "i8", CELLS]  # [cell]: the latest score
    at_least: Annotated[Ints, "i8", CELLS]  # [cell]: proven bounds on the score
    at_most: Annotated[Ints, "i8", CELLS]
    traps: Annotated[Ints, "i8", CELLS]  # [cell]: how many replies to it lose

    # Control.
    plain: int  # whether this is Hard's search
    evaluates: int  # whether that evaluates an unfinished game, or scores it 0
    learned: int  # whether the network guesses, or a count of lines
    bold: int  # whether side 0 values its own prospects above its opponent's
    nodes: int
    node_limit: int
    out_of_time: int  # set from another thread
    yield_address: int  # of the system call that lets other threads run, or 0
    next_yield: int  # in nodes

    # What has been searched before.
    salt: int
    scores: Annotated[Ints, "i8", SLOTS, 2]
    zones: Annotated[Ints, "i8", SLOTS, 3]


def _field(name: str, hint: Any) -> tuple[Any, ...]:
    if hint is int:
        return name, "i8"
    item, *shape = hint.__metadata__
    return name, item, tuple(shape)


LAYOUT = np.dtype(
    [_field(*pair) for pair in get_type_hints(Workspace, include_extras=True).items()], align=True
)


_thread = threading.local()


def own_workspace() -> Workspace:
    """This thread's workspace, made on first use."""
    if not hasattr(_thread, "workspace"):
        memory = np.zeros(LAYOUT.itemsize + 64, np.uint8)
        aligned = memory[-memory.ctypes.data % 64 :][: LAYOUT.itemsize]
        _thread.workspace = aligned.view(LAYOUT).view(np.recarray)[0]
    workspace: Workspace = _thread.workspace
    return workspace
