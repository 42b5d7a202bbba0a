"""The four computer levels."""

from games.engine.analysis import check_request
from games.engine.players import by_variant, classic
from games.engine.position import Position
from games.engine.values import Action

LEVELS = ("easy", "medium", "hard", "unbeatable")


def choose_move(
    position: Position, level: str, seconds: float = 1.0, seed: int | None = None
) -> int:
    """The cell that `level` marks. It never peeks, calls or cheats."""
    cell = _choose(position, level, seconds, seed, overtime=0, marks_only=True).cell
    assert cell is not None
    return cell


def choose_action(
    position: Position,
    level: str,
    seconds: float = 1.0,
    seed: int | None = None,
    *,
    overtime: float = 0,
) -> Action:
    """What `level` does, in any variant.

    Unbeatable may take `overtime` more seconds, but only if it would otherwise have to break
    what it promises on this board.
    """
    return _choose(position, level, seconds, seed, overtime, marks_only=False)


def _choose(
    position: Position,
    level: str,
    seconds: float,
    seed: int | None,
    overtime: float,
    marks_only: bool,
) -> Action:
    name = level.strip().lower() if isinstance(level, str) else None
    if name not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    check_request(position, seconds)
    if position.rules.kind.searchable:
        return Action("move", classic.choose_cell(position, name, seconds, seed, overtime))
    return by_variant.choose(position, name, seconds, seed, marks_only=marks_only)
