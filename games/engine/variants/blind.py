from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine.board import empty_cells
from games.engine.errors import IllegalMove
from games.engine.text import Text
from games.engine.values import EMPTY, Action, Side, View
from games.engine.variants.base import Variant
from games.engine.variants.events import Event, Words
from games.engine.variants.misses import Misses

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


PEEK_SECONDS = 2
PEEKED = Words(Text("{side} peeked."), Text("You peeked."))
MISSED = Words(
    Text("{side} hit a taken cell: miss {missed} of {limit}."),
    Text("You hit a taken cell: miss {missed} of {limit}."),
)


class Memory(NamedTuple):
    marks: tuple[int, ...] = ()  # in the order played
    revealed: frozenset[int] = frozenset()
    misses: Misses = Misses()
    peeked: frozenset[Side] = frozenset()


class Blind(Variant):
    name = "blind"
    title = Text("Blind")
    summary = Text(
        "Only the last mark shows, and you have one short peek. "
        "Choosing a taken cell reveals it and costs your turn; three of those running and you lose."
    )
    sizes = (3, 4, 5, 6, 7, 8, 9)
    default_size = 5
    turns_can_be_missed = True
    other_actions = ("peek",)
    allows_undo = False
    hides_marks = True
    eventful = True
    searchable = False

    def first_memory(self, rules: Rules) -> Memory:
        return Memory()

    def legal_moves(self, position: Position) -> tuple[int, ...]:
        # No cell is ever refused, since a refusal would tell what is there at no cost.
        return tuple(range(len(position.board)))

    def move(self, position: Position, cell: int) -> Position:
        marks, revealed, misses, peeked = position.memory
        side = position.mover
        if position.board[cell] == EMPTY:
            memory = Memory((*marks, cell), revealed, misses.cleared(side), peeked)
            return self.place(position, cell, memory)
        memory = Memory(marks, revealed | {cell}, misses.added(side), peeked)
        outcome = memory.misses.outcome(side)
        return position.after(Action("move", cell), position.board, outcome, memory)

    def special(self, position: Position, action: Action) -> Position:
        if action.type != "peek":
            return super().special(position, action)
        if "peek" not in self.actions(position):
            raise IllegalMove("not_allowed", Text("You have had your peek."))
        memory = position.memory._replace(peeked=position.memory.peeked | {position.mover})
        return position.after(action, position.board, None, memory, again=True)

    def actions(self, position: Position) -> tuple[str, ...]:
        return ("move",) if position.mover in position.memory.peeked else ("move", "peek")

    def view(self, position: Position, seat: Side | None) -> View:
        marks, revealed, _misses, _peeked = position.memory
        shown = tuple(cell for cell in marks if cell in revealed or cell == marks[-1])
        board = "".join(
            [mark if cell in shown else EMPTY for cell, mark in enumerate(position.board)]
        )
        cues = self.cues(position)
        to_move = seat == position.mover
        if to_move and position.action == Action("peek"):
            cues["flash"] = {"board": position.board, "seconds": PEEK_SECONDS}
        actions = self.actions(position) if to_move else ()
        return View(board, shown, marks[-1] if marks else None, empty_cells(board), actions, cues)

    def marks(self, position: Position) -> tuple[int, ...]:
        return tuple(position.memory.marks)

    def cues(self, position: Position) -> dict[str, Any]:
        return {"revealed": sorted(position.memory.revealed)}

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        side = before.mover
        if action.cell is None:
            return [Event("peek", PEEKED.fill(side=side), side)]
        if before.board[action.cell] == EMPTY:
            return []
        return [after.memory.misses.event(side, MISSED, (action.cell,))]

    def reminder(self, rules: Rules) -> Event:
        return Event("reminder", Words(Text("Only the last mark shows during play.")))
