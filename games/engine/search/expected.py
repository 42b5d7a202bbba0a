"""The line of play that a search expects after its best move."""

from games.engine.book import book_for
from games.engine.position import Position
from games.engine.search.cells import count, first
from games.engine.search.driver import Search
from games.engine.search.lines import cells_on_lines, mark
from games.engine.search.table import recall
from games.engine.search.workspace import ANYWHERE

DRAWN_PLIES = 9  # how much of a drawn game to show


def guessed_line(search: Search, cell: int) -> tuple[int, ...]:
    """Follow the best moves that alpha-beta left in its table."""
    s, position = search.s, search.position
    line: list[int] = []
    while cell in position.legal_moves():
        ply = len(line)
        line.append(cell)
        position = position.play(cell)
        mark(s, ply, ply & 1, cell)
        wins = cells_on_lines(s, ply + 1, ~ply & 1, 1, ANYWHERE)
        cell = first(wins) if count(wins) else recall(s, s.key[ply + 1])[3]
    return tuple(line)


def proven_line(position: Position, cell: int, value: int, seed: int | None) -> tuple[int, ...]:
    """Play on with proven moves for both sides, for as long as there is time to prove them."""
    line = [cell]
    while not (position := position.play(line[-1])).outcome and (value or len(line) < DRAWN_PLIES):
        reply = _proven_move(position, value == 0, seed)
        if reply is None:
            break
        line.append(reply)
    return tuple(line)


def _proven_move(position: Position, is_drawn: bool, seed: int | None) -> int | None:
    search = Search(position, seed)
    search.consult(book_for(position.rules))
    known = search.known

    def is_proven() -> bool:
        return bool(known.safe() if is_drawn else known.value())

    search.solve(is_proven)
    search.time_ending()
    return known.best(careful=True) if is_proven() else None
