"""A moment in a game, and the ways from it to the next and back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from games.engine.errors import IllegalMove
from games.engine.rules import Rules
from games.engine.text import Text
from games.engine.values import Action, Outcome, Side, View, other

CLASSIC = Rules()


@dataclass(frozen=True, slots=True)
class Position:
    """Immutable. Two positions are equal if play goes on alike from both, by whatever route."""

    rules: Rules
    board: str
    mover: Side  # the side to move, or that would be if the game were not over
    outcome: Outcome | None
    memory: Any = field(repr=False)  # the variant's own state
    previous: Position | None = field(default=None, compare=False, repr=False)
    action: Action | None = field(default=None, compare=False, repr=False)  # what led here
    # Every state that is sent lists the moves, so they are kept rather than looked up.
    _cells: bytes = field(default=b"", compare=False, repr=False)

    @classmethod
    def start(cls, rules: Rules = CLASSIC) -> Position:
        return cls(rules, rules.kind.first_board(rules), "X", None, rules.kind.first_memory(rules))

    @property
    def turn(self) -> Side | None:
        return None if self.outcome else self.mover

    @property
    def actions(self) -> tuple[Action, ...]:
        """Everything applied since the start, in order."""
        return tuple([position.action for position in self.history() if position.action])

    @property
    def moves(self) -> tuple[int, ...]:
        """The cell of every move since the start, hidden or not."""
        return tuple(self._cells)

    def history(self) -> list[Position]:
        """Every position from the start to this one."""
        position, positions = self, [self]
        while position.previous:
            position = position.previous
            positions.append(position)
        return positions[::-1]

    def turns(self) -> list[tuple[Side, Action]]:
        """Everything applied since the start, each with the side that did it."""
        return [
            (before.mover, action)
            for before, action in zip(self.history(), self.actions, strict=False)
        ]

    def legal_moves(self) -> tuple[int, ...]:
        return () if self.outcome else self.rules.kind.legal_moves(self)

    def can_make_line(self, side: Side) -> bool:
        """False only if no play at all could give `side` a line."""
        return self.rules.kind.can_make_line(self, side)

    @property
    def is_blocked(self) -> bool:
        """Nobody can make a line, and the end is not near. The rules go on; a site need not."""
        if self.outcome or self.can_make_line("X") or self.can_make_line("O"):
            return False
        return self.rules.kind.cells_left(self) > 2

    def view(self, seat: Side | None, *, ended: bool = False) -> View:
        """What `seat` may see; None is a spectator. A finished game has no secrets.

        `ended` says that the game is over although this position is not, as after a resignation.
        """
        if ended or self.outcome:
            return self.rules.kind.open_view(self, (), ())
        return self.rules.kind.view(self, seat)

    def play(self, cell: int) -> Position:
        self._check_in_play()
        return self.rules.kind.move(self, self._on_board(cell))

    def apply(self, action: Action) -> Position:
        self._check_in_play()
        if action.type == "move":
            cell = self._on_board(action.cell)
            if action.cheat is None:
                return self.rules.kind.move(self, cell)
            self._on_board(action.cheat)
        elif action.cell is not None or action.cheat is not None:
            raise IllegalMove("not_allowed", Text("Only a move names a cell."))
        return self.rules.kind.special(self, action)

    def undo(self) -> Position:
        if self.previous is None:
            raise IllegalMove("nothing_to_undo", Text("There is no move to undo."))
        return self.previous

    def after(
        self,
        action: Action,
        board: str,
        outcome: Outcome | None = None,
        memory: Any = None,
        *,
        again: bool = False,
    ) -> Position:
        """For variants: the position that follows this one. `again` keeps the turn."""
        mover = self.mover if again else other(self.mover)
        cells = self._cells if action.cell is None else self._cells + action.cell.to_bytes()
        return Position(self.rules, board, mover, outcome, memory, self, action, cells)

    def _check_in_play(self) -> None:
        if self.outcome:
            raise IllegalMove("over", Text("The game is over."))

    def _on_board(self, cell: object) -> int:
        if type(cell) is not int or not 0 <= cell < len(self.board):
            message = Text("A cell is a whole number from 0 to {last}.", last=len(self.board) - 1)
            raise IllegalMove("off_board", message)
        return cell
