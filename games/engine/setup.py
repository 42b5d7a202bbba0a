"""Positions that are set up by hand rather than played."""

from dataclasses import replace

from games.engine.board import cells_with
from games.engine.errors import IllegalMove
from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.text import Text, plural
from games.engine.values import EMPTY, SIDES, Outcome, Side
from games.engine.variants.base import FULL


def set_up(
    rules: Rules, board: str, turn: Side | None = None, active: int | None = None
) -> Position:
    """The position with these marks. Without `turn`, the sides must have taken turns from X.

    Where a move decides which part of the board is played on next, `active` is a cell of that part.
    """
    if not set(board) <= {*SIDES, EMPTY}:
        raise IllegalMove("bad_board", Text("A board is made of X, O and a dot for an empty cell."))
    if len(board) != rules.size**2:
        message = plural(
            "A {size}×{size} board has {count} cell.",
            "A {size}×{size} board has {count} cells.",
            rules.size**2,
            size=rules.size,
        )
        raise IllegalMove("bad_board", message)
    start = Position.start(rules)
    mover = turn or _side_to_move(start.board, board)
    if active is not None and not 0 <= active < len(board):
        message = Text("A cell is a whole number from 0 to {last}.", last=len(board) - 1)
        raise IllegalMove("off_board", message)
    memory = rules.kind.memory_for(start, board, mover, active)
    position = replace(start, board=board, mover=mover, memory=memory)
    return replace(position, outcome=_outcome(rules, rules.kind.claims(position)))


def _side_to_move(first_board: str, board: str) -> Side:
    by_x, by_o = (board.count(side) - first_board.count(side) for side in SIDES)
    if by_x - by_o not in (0, 1):
        message = plural(
            "X has {count} mark and O has {by_o}, so the position must say whose turn it is.",
            "X has {count} marks and O has {by_o}, so the position must say whose turn it is.",
            board.count("X"),
            by_o=board.count("O"),
        )
        raise IllegalMove("bad_board", message)
    return "X" if by_x == by_o else "O"


def _outcome(rules: Rules, board: str) -> Outcome | None:
    wins = {
        side: line
        for side in SIDES
        for cell in cells_with(board, side)
        if (line := rules.tables[side].completed(board, cell))
    }
    if len(wins) > 1:
        raise IllegalMove("bad_board", Text("X and O cannot both have a winning line."))
    for side, line in wins.items():
        return Outcome(side, line, "line")
    return None if EMPTY in board else FULL
