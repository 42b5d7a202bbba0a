"""The reason for a move in Ultimate: what it does on its small board, and where it sends."""

from games.engine.position import Position
from games.engine.text import Text, sentences
from games.engine.values import SIDES, Side, other
from games.engine.variants.ultimate import MOVE_OF_CELL
from games.engine.variants.ultimate_rules import ACTIVE, MARKS, has_line

BOARDS = (
    Text("the top-left board"),
    Text("the top-middle board"),
    Text("the top-right board"),
    Text("the middle-left board"),
    Text("the centre board"),
    Text("the middle-right board"),
    Text("the bottom-left board"),
    Text("the bottom-middle board"),
    Text("the bottom-right board"),
)
TAKES = Text("It wins {board}.")
BLOCKS = Text("It takes a square where {them} could have won {board}.")
FREES = Text("It lets {them} play on any open board.")
SENDS_TO_WIN = Text("It sends {them} to {board}, which {them} can win at once.")
SENDS_SAFELY = Text("It sends {them} to {board}, which {them} cannot win at once.")


def describe(position: Position, cell: int) -> tuple[str, Text]:
    """What a move does, by name and in words. The game must go on after it."""
    them = other(position.mover)
    values = {"board": BOARDS[MOVE_OF_CELL[cell] // 9], "them": them}
    reason, sending = _sending(position.play(cell))
    if _wins_board(position, cell, position.mover):
        return "takes_board", sentences(TAKES.fill(**values), sending)
    if _wins_board(position, cell, them):
        return "blocks_board", sentences(BLOCKS.fill(**values), sending)
    return reason, sending


def _sending(after: Position) -> tuple[str, Text]:
    boards, them = after.memory[ACTIVE], after.mover
    if boards.bit_count() > 1:
        return "gives_choice", FREES.fill(them=them)
    values = {"board": BOARDS[boards.bit_length() - 1], "them": them}
    if any(_wins_board(after, cell, them) for cell in after.legal_moves()):
        return "gives_board", SENDS_TO_WIN.fill(**values)
    return "sends_safely", SENDS_SAFELY.fill(**values)


def _wins_board(position: Position, cell: int, side: Side) -> bool:
    board, square = divmod(MOVE_OF_CELL[cell], 9)
    return has_line(position.memory[MARKS + 9 * SIDES.index(side) + board] | 1 << square)
