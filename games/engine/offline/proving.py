"""Growing an opening book, and checking one. Limits are in nodes, so both can be repeated."""

from collections.abc import Iterator
from itertools import islice

from games.engine.book import Book, key
from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.search.driver import Search
from games.engine.search.loading import load
from games.engine.search.root_proofs import MOVER
from games.engine.search.weak import may_win

QUICK = 1_000_000  # an answer that takes longer goes in the book
IN_TIME = 5 * QUICK  # about the second that a move may take
AMPLE = 200 * QUICK  # for one line of the book
CHOICES = 3  # moves in a position of the book, not counting their reflections
CANDIDATES = 8


def grow(book: Book, rules: Rules) -> Iterator[Position]:
    """Add what Unbeatable needs as either side, and yield each position as it is dealt with.

    A line is added only once it is proven, so the book is sound wherever this is stopped.
    """
    start = Position.start(rules)
    yield from _answer(book, start)
    yield from _star(book, start)


def fault(book: Book, rules: Rules, board: str) -> str | None:
    """What is wrong with one line, if anything. It may rely on lines that have more marks."""
    position = position_of(rules, board)
    if key(position) != board:
        return "it is not written as its key"
    if not book.starred[board]:
        return None if _cannot_win(position, AMPLE) else "it is not proven"
    for after in following(position):
        if not book.moves(after) and not is_answered(after, IN_TIME):
            return f"there is no answer in time to cell {after.moves[-1]}"
    return None


def is_complete(book: Book, rules: Rules) -> bool:
    """Whether Unbeatable can start from the book as either side."""
    start = Position.start(rules)
    return bool(book.starred.get(key(start)) and book.moves(start))


def is_answered(position: Position, nodes: int) -> bool:
    """Whether Unbeatable's search, with no book, proves some move safe within `nodes`."""
    if position.outcome:
        return position.outcome.winner is None
    search = Search(position, 0, bold=True)
    known = search.known
    search.solve(lambda: bool(known.safe()) or not known.playable() or search.s.nodes > nodes)
    return bool(known.safe()) and search.s.nodes <= nodes


def following(position: Position) -> list[Position]:
    """The positions one move on, without reflections, those with most lines at stake first."""
    weights = load(position).weight[0].sum(axis=0).tolist()
    unique: dict[str, Position] = {}
    for cell in sorted(position.legal_moves(), key=lambda cell: -weights[cell]):
        unique.setdefault(key(position.play(cell)), position.play(cell))
    return list(unique.values())


def position_of(rules: Rules, board: str) -> Position:
    return Position(rules, board.upper(), "X", None, None)


def _star(book: Book, position: Position) -> Iterator[Position]:
    """Find an answer to every move, which proves that the side to move cannot win."""
    if book.starred.get(key(position)):
        return
    for after in following(position):
        # First moves are in every game, so they are looked up however quick the search is.
        is_first = len(after.moves) == 1
        if is_first or not (book.moves(after) or is_answered(after, QUICK)):
            yield from _answer(book, after, CHOICES if is_first else 1)
        yield after
    book.add(key(position), star=True)


def _answer(book: Book, position: Position, choices: int = CHOICES) -> Iterator[Position]:
    """Star the moves that are quickest to prove safe."""
    for after in _quickest(following(position)[:CANDIDATES], choices):
        yield from _star(book, after)
    # With this as well, `analyse` knows that the position is a draw.
    if position.moves and not book.cannot_win(position) and _cannot_win(position, AMPLE):
        book.add(key(position), star=False)


def _quickest(positions: list[Position], most: int) -> list[Position]:
    nodes = QUICK // 2
    while nodes <= AMPLE:
        proven = (position for position in positions if _cannot_win(position, nodes))
        if found := list(islice(proven, most)):
            return found
        nodes *= 4
    raise LookupError(f"No move is proven safe after {positions[0].moves[:-1]}.")


def _cannot_win(position: Position, nodes: int) -> bool:
    s = load(position)
    s.node_limit = nodes
    return not may_win(s, 0, MOVER, MOVER)
