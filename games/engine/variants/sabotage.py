from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine.board import empty_cells, put
from games.engine.text import Text, plural
from games.engine.values import DEAD, EMPTY, SIDES, Action, Side
from games.engine.variants.base import FULL, Variant
from games.engine.variants.chance import draw
from games.engine.variants.events import Event, Words

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


NOTICE = 2  # moves from a warning to its strike, so that each side sees it on its own turn
WARNINGS = {
    ("bomb", 2): Text("A bomb clears the warned area in 2 moves."),
    ("bomb", 1): Text("A bomb clears the warned area after this move."),
    ("frost", 2): Text("Frost takes the warned cell in 2 moves."),
    ("frost", 1): Text("Frost takes the warned cell after this move."),
}
FROZE = Words(Text("Frost has taken a cell for good."))
KEPT_AWAY = Words(
    Text("{side}’s mark kept the frost away."), Text("Your mark kept the frost away.")
)


class Hazard(NamedTuple):
    kind: str  # "bomb" or "frost"
    cells: tuple[int, ...]


class Schedule(NamedTuple):
    unannounced: int  # hazards still to be drawn from the seed
    moves_to_strike: int
    announced: Hazard | None = None


class Sabotage(Variant):
    name = "sabotage"
    title = Text("Sabotage")
    summary = Text(
        "Every few moves a hazard strikes, and you are warned a turn ahead. "
        "A bomb clears a 2×2 area; frost takes an empty cell for good."
    )
    sizes = (4, 5, 6, 7, 8, 9)
    default_size = 5
    allows_undo = False  # it would show the hazards to come
    eventful = True
    searchable = False

    def first_memory(self, rules: Rules) -> Schedule:
        return Schedule(rules.size, _gap(rules))

    def move(self, position: Position, cell: int) -> Position:
        board = self.marked(position, cell)
        schedule = position.memory
        outcome = self.judge(position, board, cell)
        if outcome in (None, FULL):
            board, schedule = _tick(position.rules, board, schedule)
            outcome = None if EMPTY in board else FULL
        return position.after(Action("move", cell), board, outcome, schedule)

    def can_make_line(self, position: Position, side: Side) -> bool:
        unannounced, _moves, hazard = position.memory
        if not unannounced and not hazard:
            return super().can_make_line(position, side)
        # A bomb may yet clear any mark, but frost is for good.
        cleared = "".join(DEAD if held == DEAD else EMPTY for held in position.board)
        return position.rules.tables[side].is_open(cleared, side, len(cleared))

    def cues(self, position: Position) -> dict[str, Any]:
        hazard = _threat(position)
        return {"warning": list(hazard.cells)} if hazard else {}

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        if hazard := _threat(after):
            words = Words(WARNINGS[hazard.kind, after.memory.moves_to_strike])
            return [Event("warning", words, None, hazard.cells, lasts=False)]
        hazard = _threat(before)
        if hazard is None or (after.outcome and after.outcome.winner):
            return []
        if hazard.kind == "bomb":
            if after.memory.announced:  # the board filled up first
                return []
            count = sum(before.board[c] in SIDES or c == action.cell for c in hazard.cells)
            text = plural("A bomb cleared {count} mark.", "A bomb cleared {count} marks.", count)
            return [Event("bomb", Words(text), None, hazard.cells)]
        if action.cell in hazard.cells:
            return [Event("thaw", KEPT_AWAY.fill(side=before.mover), before.mover, hazard.cells)]
        return [Event("frost", FROZE, None, hazard.cells)]


def _threat(position: Position) -> Hazard | None:
    """The announced hazard, unless it can no longer strike."""
    hazard: Hazard | None = position.memory.announced
    if hazard is None or position.outcome:
        return None
    return None if hazard.kind == "frost" and position.board[hazard.cells[0]] != EMPTY else hazard


def _gap(rules: Rules) -> int:
    """The moves between strikes. It is odd, so the sides take turns to move first after one."""
    # Three in a row would be won before a fifth move's hazard could strike.
    return 3 if rules.win_length == 3 else 5


def _tick(rules: Rules, board: str, schedule: Schedule) -> tuple[str, Schedule]:
    unannounced, moves, hazard = schedule
    moves -= 1
    if moves == 0:
        return _struck(board, hazard) if hazard else board, Schedule(unannounced, _gap(rules))
    if moves == NOTICE and unannounced and EMPTY in board:
        return board, Schedule(unannounced - 1, moves, _next_hazard(rules, board, unannounced))
    return board, Schedule(unannounced, moves, hazard)


def _struck(board: str, hazard: Hazard) -> str:
    for cell in hazard.cells:
        if hazard.kind == "bomb" and board[cell] != DEAD:
            board = put(board, cell, EMPTY)
        elif board[cell] == EMPTY:
            board = put(board, cell, DEAD)
    return board


def _next_hazard(rules: Rules, board: str, number: int) -> Hazard:
    kind = draw(("bomb", "frost"), rules.seed, f"hazard {number}")
    targets: list[tuple[int, ...]] = [(cell,) for cell in empty_cells(board)]
    if kind == "bomb":
        # A bomb on bare cells would change nothing.
        targets = [area for area in _areas(rules.size) if any(board[c] in SIDES for c in area)]
    return Hazard(kind, draw(targets, rules.seed, f"target {number}"))


def _areas(size: int) -> list[tuple[int, ...]]:
    corners = [row * size + column for row in range(size - 1) for column in range(size - 1)]
    return [(cell, cell + 1, cell + size, cell + size + 1) for cell in corners]
