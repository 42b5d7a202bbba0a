from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from games.engine.board import put
from games.engine.errors import IllegalMove
from games.engine.text import Text
from games.engine.values import Action, Side, View
from games.engine.variants.base import Variant
from games.engine.variants.chance import draw
from games.engine.variants.events import Event, Words

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


ONE_IN_FIVE = (True, False, False, False, False)

CAUGHT = Words(
    Text("{side} caught a cheat, and it is undone."),
    Text("You caught a cheat: it is undone, and you move twice."),
    Text("{side} caught your cheat, and it is undone."),
)
WRONG_CALL = Words(
    Text("{side} called wrongly, and loses the turn."),
    Text("You called wrongly, and lose the turn."),
    Text("{side} called wrongly, so you move again."),
)
FIRST_OF_TWO = Words(Text("{side} has one more move."), Text("You have one more move."))
# The second move may carry a cheat as well, so this is said either way and points at no cell.
SECOND_OF_TWO = Words(
    Text("{side} moved twice: two new marks are honest."), Text("You have had your two moves.")
)


class Memory(NamedTuple):
    marks: int = 0  # moves made so far; it picks the turns that allow a cheat
    honest: str | None = None  # while a call is allowed, the board as it would be with no cheat
    caught: bool = False  # the mover has caught a cheat, and so moves twice


class Cheater(Variant):
    name = "cheater"
    title = Text("Cheater")
    summary = Text(
        "On one turn in five you may secretly add an extra mark, or flip one of your opponent’s. "
        "Call a cheat and it is undone and they lose a turn; call wrongly and you lose yours."
    )
    sizes = (5, 6, 7, 8, 9)
    default_size = 7
    other_actions = ("call",)
    allows_undo = False
    hides_marks = True
    eventful = True
    searchable = False

    def first_memory(self, rules: Rules) -> Memory:
        return Memory()

    def move(self, position: Position, cell: int) -> Position:
        marks, _honest, caught = position.memory
        board = self.marked(position, cell)
        memory = Memory(marks + 1, None if caught else board)
        outcome = self.judge(position, board, cell)
        return position.after(Action("move", cell), board, outcome, memory, again=caught)

    def special(self, position: Position, action: Action) -> Position:
        if action.type == "call":
            return self._call(position, action)
        if action.cell is None or action.cheat is None:
            return super().special(position, action)
        if "cheat" not in self.actions(position):
            raise IllegalMove("not_allowed", Text("You cannot cheat on this turn."))
        honest = self.move(position, action.cell)
        if honest.board[action.cheat] == position.mover:
            raise IllegalMove(
                "bad_cheat", Text("Cheat on another empty cell or an opponent’s mark.")
            )
        board = put(honest.board, action.cheat, position.mover)
        # Nobody could call a cheat that came with the last move of the game.
        if honest.outcome or self.judge(position, board, action.cheat):
            raise IllegalMove("bad_cheat", Text("A cheat cannot complete a line or end the game."))
        return position.after(action, board, None, honest.memory)

    def _call(self, position: Position, action: Action) -> Position:
        marks, honest, _caught = position.memory
        if honest is None:
            raise IllegalMove(
                "not_allowed", Text("You can call only straight after an opponent’s mark.")
            )
        right = honest != position.board
        return position.after(action, honest, None, Memory(marks, None, right), again=right)

    def can_make_line(self, position: Position, side: Side) -> bool:
        return True  # a cheat can flip the mark that blocks one

    def actions(self, position: Position) -> tuple[str, ...]:
        marks, honest, caught = position.memory
        # The first of two moves in a row cannot be called, so it cannot carry a cheat.
        # Each side has its own draw, or a wrong call would pass a known one to the opponent.
        turn = f"cheat {marks} {position.mover}"
        may_cheat = not caught and draw(ONE_IN_FIVE, position.rules.seed, turn)
        allowed = {"move": True, "call": honest is not None, "cheat": may_cheat}
        return tuple(action for action, now in allowed.items() if now)

    def view(self, position: Position, seat: Side | None) -> View:
        actions = self.actions(position) if seat == position.mover else ()
        return View(position.board, (), None, position.legal_moves(), actions, self.cues(position))

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        side = before.mover
        if action.type == "call" and after.memory.caught:
            undone = tuple(
                cell for cell, was in enumerate(before.board) if was != after.board[cell]
            )
            return [Event("caught", CAUGHT.fill(side=side), side, undone)]
        if action.type == "call":
            return [Event("wrong_call", WRONG_CALL.fill(side=side), side)]
        if before.memory.caught and not after.outcome:
            return [Event("extra_move", FIRST_OF_TWO.fill(side=side), side, lasts=False)]
        if before.previous and before.previous.memory.caught:
            return [Event("moved_twice", SECOND_OF_TWO.fill(side=side), side)]
        return []

    def reminder(self, rules: Rules) -> Event:
        return Event("reminder", Words(Text("Watch the board: any move may hide a cheat.")))
