"""The opening book: positions that are proven, but not in the time that a move may take.

Each line of a book is a board on which the side to move, written x, cannot force a win. A star
marks those that Unbeatable plays into: it has an answer to every move from them, either in the
book or by a quick search. `games.engine.offline.book` makes the books and checks them.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from pathlib import Path

from games.engine.position import Position
from games.engine.promises import is_classic_play
from games.engine.rules import Rules
from games.engine.values import other

BOARDS = ((7, 5), (9, 6))
FOLDER = Path(__file__).parent / "data"


class Book:
    def __init__(self, text: str = "") -> None:
        self.starred: dict[str, bool] = {}  # by key
        self._most_marks = -1
        for line in text.splitlines():
            self.add(line.removesuffix(" *"), line.endswith(" *"))

    def __str__(self) -> str:
        return "".join(f"{board}{' *' * star}\n" for board, star in self.starred.items())

    def add(self, board: str, star: bool) -> None:
        self.starred[board] = star
        self._most_marks = max(self._most_marks, _marks(board))

    def cannot_win(self, position: Position) -> bool:
        """Whether the side to move is proven unable to force a win."""
        return _marks(position.board) <= self._most_marks and key(position) in self.starred

    def safe_moves(self, position: Position) -> list[int]:
        """The moves that are proven not to lose."""
        if _marks(position.board) >= self._most_marks:
            return []
        return [cell for cell in position.legal_moves() if self.cannot_win(position.play(cell))]

    def moves(self, position: Position) -> list[int]:
        """The safe moves that Unbeatable chooses from."""
        safe = self.safe_moves(position)
        return [cell for cell in safe if self.starred[key(position.play(cell))]]


def book_for(rules: Rules) -> Book:
    """An empty one, unless these rules play like a board that has a book."""
    board = rules.size, rules.win_length
    return _read(*board) if board in BOARDS and is_classic_play(rules) else Book()


def file_name(size: int, length: int) -> str:
    return f"book-{size}-{length}.txt"


def key(position: Position) -> str:
    """The same for every turn and reflection of a position, and whichever side is to move."""
    board = position.board.replace(position.mover, "x").replace(other(position.mover), "o")
    return min("".join(turned(board)) for turned in _symmetries(position.rules.size))


@cache
def _read(size: int, length: int) -> Book:
    return Book((FOLDER / file_name(size, length)).read_text())


@cache
def _symmetries(size: int) -> list[Callable[[str], tuple[str, ...]]]:
    rows = [tuple(range(row * size, (row + 1) * size)) for row in range(size)]
    orders = []
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        orders += [[cell for row in grid for cell in row] for grid in (rows, rows[::-1])]
    return [itemgetter(*order) for order in orders]


def _marks(board: str) -> int:
    return len(board) - board.count(".")
