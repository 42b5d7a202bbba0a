from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine.board import put
from games.engine.errors import IllegalMove
from games.engine.text import Text
from games.engine.values import EMPTY, Action, Outcome, Side
from games.engine.variants.base import Variant
from games.engine.variants.events import Event, Words

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


MOVE_LIMIT = 200
REPETITIONS = 3
DECAYED = Words(Text("{side}’s oldest mark has gone."), Text("Your oldest mark has gone."))


class Trail(NamedTuple):
    cells: tuple[int, ...]  # every mark on the board, oldest first; the sides alternate
    played: int


def advanced(cells: tuple[int, ...], cell: int, size: int) -> tuple[int, ...]:
    """The marks that remain after one more, when each side keeps `size`."""
    return (*cells, cell)[-2 * size :]


class Decay(Variant):
    name = "decay"
    title = Text("Decay")
    summary = Text(
        "You keep only as many marks as the board is wide, so each new one removes your oldest. "
        "A mark fades before it goes, and does not count towards that turn’s line."
    )
    sizes = (3, 4, 5, 6, 7, 8, 9)
    eventful = True
    searchable = False

    def first_memory(self, rules: Rules) -> Trail:
        return Trail((), 0)

    def move(self, position: Position, cell: int) -> Position:
        before, played = position.memory
        trail = Trail(advanced(before, cell, position.rules.size), played + 1)
        decays = len(trail.cells) == len(before)
        if decays and cell == before[0]:
            raise IllegalMove("taken", Text("A fading mark’s cell is not free until it has gone."))
        board = self.marked(position, cell)
        if decays:
            board = put(board, before[0], EMPTY)
        outcome = self.judge(position, board, cell) or _draw(position, board, trail)
        return position.after(Action("move", cell), board, outcome, trail)

    def can_make_line(self, position: Position, side: Side) -> bool:
        return True  # every mark goes in the end

    def cues(self, position: Position) -> dict[str, Any]:
        # A side's oldest mark fades as soon as the side holds all that it may.
        cells = position.memory.cells
        fading = cells[: max(0, len(cells) - 2 * position.rules.size + 2)]
        return {"faded": list(fading)} if fading and not position.outcome else {}

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        side, gone = before.mover, tuple(set(before.memory.cells) - set(after.memory.cells))
        return [Event("decay", DECAYED.fill(side=side), side, gone)] if gone else []


def _draw(position: Position, board: str, trail: Trail) -> Outcome | None:
    seen = 1 + sum(
        earlier.board == board and earlier.memory.cells == trail.cells
        for earlier in position.history()
    )
    if seen >= REPETITIONS:
        return Outcome(None, (), "repetition")
    return Outcome(None, (), "move_limit") if trail.played >= MOVE_LIMIT else None
