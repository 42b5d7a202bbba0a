"""The rules of Ultimate as plain integer functions, which the search compiles as they are.

Boards and squares both count 0 to 8, row by row, and a set of either is nine bits. A move is
`board * 9 + square`. A state is a list or array of integers, laid out as below.
"""

from typing import Any

State = Any  # a list of int, or a NumPy array in compiled code

MARKS = 0  # 18 sets of squares: X's on each board, then O's
WON = 18  # 2 sets of boards: X's, then O's
CLOSED = 20  # the boards that are won or full
ACTIVE = 21  # the boards that the mover may play on; none once the game is over
SIDE = 22  # the mover: 0 for X, 1 for O
LENGTH = 23

ALL = 0b111_111_111


def first_state() -> list[int]:
    state = [0] * LENGTH
    state[ACTIVE] = ALL
    return state


def has_line(bits: int) -> bool:
    rows = bits & bits >> 1 & bits >> 2 & 0b001_001_001
    columns = bits & bits >> 3 & bits >> 6
    falling = bits & bits >> 4 & bits >> 8
    rising = bits & bits >> 2 & bits >> 4 & 0b000_000_100
    return (rows | columns | falling | rising) != 0


def free_squares(state: State, board: int) -> int:
    taken: int = state[MARKS + board] | state[MARKS + 9 + board]
    return ALL & ~taken


def list_moves(state: State, moves: State) -> int:
    """Write the legal moves to the front of `moves`, and return how many there are."""
    count = 0
    for board in range(9):
        if state[ACTIVE] >> board & 1:
            free = free_squares(state, board)
            for square in range(9):
                # Always writing, and counting only free squares, compiles to no branch.
                moves[count] = board * 9 + square
                count += free >> square & 1
    return count


def play(state: State, move: int) -> None:
    """Make a legal move, in place."""
    board, square, side = move // 9, move % 9, state[SIDE]
    state[MARKS + 9 * side + board] |= 1 << square
    if has_line(state[MARKS + 9 * side + board]):
        state[WON + side] |= 1 << board
        state[CLOSED] |= 1 << board
    elif free_squares(state, board) == 0:
        state[CLOSED] |= 1 << board
    still_open = 0 if has_line(state[WON + side]) else ALL & ~state[CLOSED]
    state[ACTIVE] = still_open & 1 << square or still_open
    state[SIDE] = 1 - side


def winner(state: State) -> int:
    """The side with three boards in a line, or -1."""
    last = 1 - state[SIDE]
    return last if has_line(state[WON + last]) else -1
