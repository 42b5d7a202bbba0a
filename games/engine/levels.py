"""The four computer levels."""

import random
from functools import partial

from games.engine.analysis import check_request
from games.engine.position import Position
from games.engine.tactics import winning_cells
from games.engine.values import Action, other

LEVELS = ("easy", "medium", "hard", "unbeatable")
SEARCHING_LEVELS = ("hard", "unbeatable")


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
    if not position.rules.kind.searchable:
        from games.engine import players

        return players.choose(position, name, seconds, seed, marks_only=marks_only)
    if name in SEARCHING_LEVELS:
        from games.engine.search import playing  # only now, so that no other level waits for Numba

        if name == "hard":
            return Action("move", playing.hard(position, seed))
        return Action("move", playing.unbeatable(position, seconds, seed, overtime))
    urgent = _urgent_moves(position) if name == "medium" else []
    return Action("move", random.Random(seed).choice(urgent or position.legal_moves()))


def _urgent_moves(position: Position) -> list[int]:
    """The cells that win, or if there are none, the cells that block a win."""
    winning = partial(winning_cells, position.rules, position.board)
    return sorted(winning(position.mover) or winning(other(position.mover)))
