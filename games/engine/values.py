"""The small values that pass in and out of the engine."""

from typing import Any, Literal, NamedTuple

Side = Literal["X", "O"]
Line = tuple[int, ...]

SIDES: tuple[Side, Side] = ("X", "O")
EMPTY = "."
DEAD = "#"


def other(side: Side) -> Side:
    return "O" if side == "X" else "X"


class Action(NamedTuple):
    """One thing that the side to move does: a "move", "pass", "peek" or "call"."""

    type: str
    cell: int | None = None
    cheat: int | None = None


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw; `line` is empty unless a line won."""

    winner: Side | None
    line: Line
    reason: str


class View(NamedTuple):
    """All that one seat, or a spectator, may know of a position."""

    board: str
    moves: tuple[int, ...]
    last: int | None
    legal: tuple[int, ...]  # the cells that the side to move may try, as far as the viewer knows
    actions: tuple[str, ...]  # what this seat may send now
    cues: dict[str, Any]  # what the board draws besides marks; docs/rules.md lists the keys
