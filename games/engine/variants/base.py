"""The classic rules. Every other variant overrides a few of these attributes and methods."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine.board import empty_cells, put
from games.engine.errors import IllegalMove
from games.engine.lines import LineTable, line_table
from games.engine.text import Text
from games.engine.values import DEAD, EMPTY, Action, Outcome, Side, View
from games.engine.variants.events import Event

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules

DEFAULT_WIN_LENGTHS = {2: 2, 3: 3, 4: 3, 5: 4, 6: 5, 7: 5, 8: 6, 9: 6}
FULL = Outcome(None, (), "full")
TAKEN, FROZEN = Text("That cell is taken."), Text("That cell is frozen.")


class Option(NamedTuple):
    """A choice that the host makes. `choices` maps each allowed value to its label."""

    name: str
    label: Text
    choices: Mapping[Any, str]
    default: int | str


class RatedBoard(NamedTuple):
    """A board that is fair enough to rate."""

    pool: str  # the rating that its games count towards
    weight: int  # how much a result on it says, against 1 for 3×3


class Variant:
    name = "classic"
    title = Text("Classic")
    summary = Text("Take turns to mark an empty cell. The first to make a line wins.")
    sizes: tuple[int, ...] = (2, 3, 4, 5, 6, 7, 8, 9)
    default_size = 3
    options: tuple[Option, ...] = ()
    other_actions: tuple[str, ...] = ()  # what a player may at times do in place of a move
    allows_undo = True
    turns_can_be_missed = False
    hides_marks = False  # there are secrets until the game ends
    eventful = False  # it has `events` to tell
    searchable = True  # play is only marks and line tables, so the fast search applies
    rated_boards: Mapping[tuple[int, int], RatedBoard] = {}  # by size and win length

    @property
    def analysable(self) -> bool:
        """Whether there are verdicts, hints and reviews."""
        return self.searchable

    # Setting up

    def win_lengths(self, size: int) -> tuple[int, ...]:
        return tuple(range(min(3, size), size + 1))

    def default_win_length(self, size: int) -> int:
        return DEFAULT_WIN_LENGTHS[size]

    def line_table(self, rules: Rules, side: Side) -> LineTable:
        return line_table(rules.size, rules.win_length)

    def turn_seconds(self, rules: Rules) -> int | None:
        return None

    def first_board(self, rules: Rules) -> str:
        return EMPTY * rules.size**2

    def first_memory(self, rules: Rules) -> Any:
        """The hashable state that the variant keeps besides the board."""
        return None

    def memory_for(self, start: Position, board: str, mover: Side, active: int | None) -> Any:
        """The memory of a position that is set up by hand. `active` is a cell that is in play."""
        return start.memory

    def claims(self, position: Position) -> str:
        """The board as the winning lines read it."""
        return position.board

    # Playing. `Position` calls these only while the game is on, and with cells on the board.

    def legal_moves(self, position: Position) -> tuple[int, ...]:
        return empty_cells(position.board)

    def move(self, position: Position, cell: int) -> Position:
        return self.place(position, cell)

    def special(self, position: Position, action: Action) -> Position:
        """Apply anything but a plain move: a pass, a peek, a call or a move with a cheat."""
        raise IllegalMove(
            "not_allowed", Text("That is not a move in {variant}.", variant=self.title)
        )

    def place(self, position: Position, cell: int, memory: Any = None) -> Position:
        """A classic move, which leaves `memory` as the variant's state."""
        board = self.marked(position, cell)
        outcome = self.judge(position, board, cell)
        return position.after(Action("move", cell), board, outcome, memory)

    def marked(self, position: Position, cell: int) -> str:
        """The board with the mover's mark on `cell`."""
        if position.board[cell] != EMPTY:
            raise IllegalMove("taken", FROZEN if position.board[cell] == DEAD else TAKEN)
        return put(position.board, cell, position.mover)

    def judge(self, position: Position, board: str, cell: int) -> Outcome | None:
        """The outcome, if any, of the mover reaching `board` with a mark on `cell`."""
        if line := position.rules.tables[position.mover].completed(board, cell):
            return Outcome(position.mover, line, "line")
        return None if EMPTY in board else FULL

    def can_make_line(self, position: Position, side: Side) -> bool:
        """Whether any play, however helpful, could still give `side` a line. If in doubt, yes."""
        turns = self.cells_left(position)
        if not self.turns_can_be_missed:
            turns = (turns + (side == position.mover)) // 2
        return position.rules.tables[side].is_open(position.board, side, turns)

    def cells_left(self, position: Position) -> int:
        return position.board.count(EMPTY)

    # Showing

    def view(self, position: Position, seat: Side | None) -> View:
        """What `seat` may see while the game is on."""
        actions = self.actions(position) if seat == position.mover else ()
        return self.open_view(position, self.legal_moves(position), actions)

    def open_view(
        self, position: Position, legal: tuple[int, ...], actions: tuple[str, ...]
    ) -> View:
        """The view that hides nothing."""
        moves = self.marks(position)
        last = moves[-1] if moves else None
        return View(position.board, moves, last, legal, actions, self.cues(position))

    def marks(self, position: Position) -> tuple[int, ...]:
        """The move list: the cell of each move that left a mark."""
        return position.moves

    def actions(self, position: Position) -> tuple[str, ...]:
        """What the side to move may send. Only that side is told."""
        return ("move",)

    def cues(self, position: Position) -> dict[str, Any]:
        """What every viewer's board draws besides the marks."""
        return {}

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        """What `action` brought about, besides a mark. `news.py` picks those to show."""
        return []

    def reminder(self, rules: Rules) -> Event | None:
        """What is said beside the board while there is no news."""
        return None
