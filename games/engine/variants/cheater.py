from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine.board import put
from games.engine.errors import IllegalMove
from games.engine.text import Text
from games.engine.values import Action, Side, View, other
from games.engine.variants.base import Variant
from games.engine.variants.chance import draw

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


ONE_IN_FIVE = (True, False, False, False, False)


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
    allows_undo = False
    hides_marks = True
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

    def cues(self, position: Position) -> dict[str, Any]:
        side = position.mover
        if position.memory.caught:
            return {"note": Text("{side} caught a cheat, and moves twice.", side=side)}
        if position.action == Action("call"):
            return {"note": Text("{side} called wrongly, and loses the turn.", side=other(side))}
        return {"note": Text("Watch the board: any move may hide a cheat.")}
