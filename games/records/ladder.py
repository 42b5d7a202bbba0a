"""The ladder against the computer: its rungs, and what each is worth."""

from games.core.boards import Board
from games.models import Game, Tally

# These are the rated boards. A win is worth the board weight times the level weight.
BOARDS = {
    Board("classic", 3, 3): 1,
    Board("classic", 5, 4): 2,
    Board("classic", 6, 5): 2,
    Board("classic", 7, 5): 3,
    Board("classic", 8, 6): 3,
    Board("classic", 9, 6): 3,
    Board("classic", 9, 5): 4,
    Board("ultimate", 9, 3): 4,
}
LEVELS = {"easy": 2, "medium": 4, "hard": 10, "unbeatable": 24}


def rung_key(board: Board, level: str) -> str:
    return f"{board.key}:{level}"


WIN_POINTS = {
    rung_key(board, level): board_weight * level_weight
    for board, board_weight in BOARDS.items()
    for level, level_weight in LEVELS.items()
}


def on_ladder(game: Game) -> bool:
    """Whether this game counts on the ladder, or still can."""
    fair = game.scored and not game.assisted and not game.voided
    return fair and game.opponent in LEVELS and Board.of(game) in BOARDS


def points(rung: Tally) -> int:
    """What the best result on a rung earns, however often it is repeated."""
    if rung.wins:
        return WIN_POINTS[rung.key]
    return WIN_POINTS[rung.key] // 2 if rung.draws else 0
