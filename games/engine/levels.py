"""The four computer levels."""

import random
from functools import partial

from games.engine.analysis import check_request
from games.engine.position import Position
from games.engine.promises import proven_value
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
    if name == "hard":
        return Action("move", _hard(position, seed))
    if name == "unbeatable":
        return Action("move", _unbeatable(position, seconds, seed, overtime))
    urgent = _urgent_moves(position) if name == "medium" else []
    return Action("move", random.Random(seed).choice(urgent or position.legal_moves()))


def _urgent_moves(position: Position) -> list[int]:
    """The cells that win, or if there are none, the cells that block a win."""
    winning = partial(winning_cells, position.rules, position.board)
    return sorted(winning(position.mover) or winning(other(position.mover)))


def _hard(position: Position, seed: int | None) -> int:
    from games.engine.search.driver import Search

    search = Search(position, seed)
    search.look_ahead()
    return search.known.moves[0]


def _unbeatable(position: Position, seconds: float, seed: int | None, overtime: float) -> int:
    from games.engine.search.driver import Search

    search = Search(position, seed)
    known = search.known
    promised = proven_value(position.rules)

    def is_settled() -> bool:
        return known.value() is not None or len(known.playable()) == 1

    def keeps_promise() -> bool:
        return promised is None or is_settled() or (promised == 0 and bool(known.safe()))

    with search.time_limit(seconds):
        search.solve(is_settled)
        search.time_ending()
        if known.value() == 0:
            return search.set_trap()
    if overtime and not keeps_promise():
        with search.time_limit(overtime):
            search.solve(keeps_promise)
    return known.best(careful=promised == 0)
