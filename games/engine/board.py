"""A board is a string with one character for each cell, row by row."""

from functools import lru_cache

from games.engine.values import EMPTY


def put(board: str, cell: int, mark: str) -> str:
    return board[:cell] + mark + board[cell + 1 :]


def cells_with(board: str, mark: str) -> tuple[int, ...]:
    return tuple([cell for cell, held in enumerate(board) if held == mark])


@lru_cache(maxsize=64)  # each viewer of a game asks about the same board
def empty_cells(board: str) -> tuple[int, ...]:
    return cells_with(board, EMPTY)
