from __future__ import annotations

from typing import TYPE_CHECKING, Any

from games.engine.errors import IllegalMove
from games.engine.lines import LineTable, line_table
from games.engine.text import Text
from games.engine.values import DEAD, EMPTY, SIDES, Action, Outcome, Side
from games.engine.variants import ultimate_rules as core
from games.engine.variants.base import FULL, RatedBoard, Variant
from games.engine.variants.events import Event, Words

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


# The integer rules count board by board; the site counts cells across the whole grid.
CELL_OF_MOVE = tuple(
    (board // 3 * 3 + square // 3) * 9 + board % 3 * 3 + square % 3
    for board in range(9)
    for square in range(9)
)
MOVE_OF_CELL = tuple(CELL_OF_MOVE.index(cell) for cell in range(81))
BOARD_CELLS = tuple(CELL_OF_MOVE[board * 9 : board * 9 + 9] for board in range(9))
BOARD_LINES = line_table(3, 3)
# A winning line of boards is given, and drawn, as the centre cells of its boards.
CENTRE_LINES = LineTable(
    tuple(tuple(BOARD_CELLS[board][4] for board in line) for line in BOARD_LINES.lines), 81
)
WON = Words(Text("{side} won a small board."), Text("You won a small board."))
DRAWN = Words(Text("A small board is drawn, and counts for nobody."))


class Ultimate(Variant):
    name = "ultimate"
    title = Text("Ultimate")
    summary = Text(
        "Win three of the nine small boards in a line. "
        "The square you take sends your opponent to the matching small board."
    )
    sizes = (9,)
    default_size = 9
    eventful = True
    searchable = False
    rated_boards = {(9, 3): RatedBoard("ultimate", 4)}

    @property
    def analysable(self) -> bool:
        return True  # by a search of its own

    def win_lengths(self, size: int) -> tuple[int, ...]:
        return (3,)

    def default_win_length(self, size: int) -> int:
        return 3

    def line_table(self, rules: Rules, side: Side) -> LineTable:
        return CENTRE_LINES

    def first_memory(self, rules: Rules) -> tuple[int, ...]:
        return tuple(core.first_state())

    def memory_for(
        self, start: Position, board: str, mover: Side, active: int | None
    ) -> tuple[int, ...]:
        state = list(start.memory)
        for move, cell in enumerate(CELL_OF_MOVE):
            if board[cell] != EMPTY:
                state[core.SIDE] = SIDES.index(board[cell])
                core.play(state, move)
        if state[core.WON] & state[core.WON + 1]:
            raise IllegalMove("bad_board", Text("X and O cannot both have won one small board."))
        is_won = core.has_line(state[core.WON]) or core.has_line(state[core.WON + 1])
        still_open = 0 if is_won else core.ALL & ~state[core.CLOSED]
        sent_to = 0 if active is None else 1 << MOVE_OF_CELL[active] // 9
        state[core.ACTIVE], state[core.SIDE] = (
            still_open & sent_to or still_open,
            SIDES.index(mover),
        )
        return tuple(state)

    def claims(self, position: Position) -> str:
        """Each small board stands in its centre cell."""
        cells = [DEAD] * 81
        for board in range(9):
            is_open = not position.memory[core.CLOSED] >> board & 1
            cells[BOARD_CELLS[board][4]] = (
                EMPTY if is_open else _owner(position.memory, board) or DEAD
            )
        return "".join(cells)

    def legal_moves(self, position: Position) -> tuple[int, ...]:
        moves = [0] * 81
        count = core.list_moves(position.memory, moves)
        return tuple(sorted([CELL_OF_MOVE[move] for move in moves[:count]]))

    def move(self, position: Position, cell: int) -> Position:
        board = self.marked(position, cell)
        state, move = list(position.memory), MOVE_OF_CELL[cell]
        if not state[core.ACTIVE] >> move // 9 & 1:
            raise IllegalMove("wrong_board", Text("Play on a highlighted small board."))
        core.play(state, move)
        outcome = None if state[core.ACTIVE] else _ending(state, position.mover, move // 9)
        return position.after(Action("move", cell), board, outcome, tuple(state))

    def can_make_line(self, position: Position, side: Side) -> bool:
        """A line of small boards, in each of which it has a line or could make one."""
        closed, within_reach = position.memory[core.CLOSED], 0
        for board, cells in enumerate(BOARD_CELLS):
            if closed >> board & 1:
                possible = _owner(position.memory, board) == side
            else:
                possible = BOARD_LINES.is_open("".join([position.board[c] for c in cells]), side, 3)
            within_reach |= possible << board
        return core.has_line(within_reach)

    def cells_left(self, position: Position) -> int:
        still_open = _members(core.ALL & ~position.memory[core.CLOSED])
        return sum(core.free_squares(position.memory, board).bit_count() for board in still_open)

    def cues(self, position: Position) -> dict[str, Any]:
        state = position.memory
        return {
            "block": 3,
            "active": [
                cell for board in _members(state[core.ACTIVE]) for cell in BOARD_CELLS[board]
            ],
            "captured": [
                {"cells": list(BOARD_CELLS[board]), "by": _owner(state, board)}
                for board in _members(state[core.CLOSED])
            ],
        }

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        side = before.mover
        return [
            Event("board_won", WON.fill(side=side), side, BOARD_CELLS[board])
            if _owner(after.memory, board)
            else Event("board_drawn", DRAWN, side, BOARD_CELLS[board])
            for board in _members(after.memory[core.CLOSED] & ~before.memory[core.CLOSED])
        ]


def _members(boards: int) -> list[int]:
    return [board for board in range(9) if boards >> board & 1]


def _owner(state: core.State, board: int) -> Side | None:
    return next((side for i, side in enumerate(SIDES) if state[core.WON + i] >> board & 1), None)


def _ending(state: core.State, mover: Side, last_board: int) -> Outcome:
    if core.winner(state) < 0:
        return FULL
    owners = "".join(_owner(state, board) or EMPTY for board in range(9))
    line = BOARD_LINES.completed(owners, last_board)
    return Outcome(mover, tuple(BOARD_CELLS[board][4] for board in line), "line")
