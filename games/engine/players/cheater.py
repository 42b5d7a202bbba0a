"""Cheater: the computer plays classically, watches the board, and cheats when it may."""

from contextlib import suppress
from random import Random

from games.engine.errors import IllegalMove
from games.engine.players.as_classic import classic_move
from games.engine.players.weights import by_promise
from games.engine.position import Position
from games.engine.values import EMPTY, Action

# The chance of noticing that the opponent's move changed two cells.
ATTENTION = {"easy": 0.2, "medium": 0.5, "hard": 0.75, "unbeatable": 0.95}
COVER = 6  # with fewer marks than this on the board, a cheat is too plain to try


def choose_action(position: Position, level: str, seconds: float, rng: Random) -> Action:
    actions = position.view(position.mover).actions
    if "call" in actions and _cells_changed(position) > 1 and rng.random() < ATTENTION[level]:
        return Action("call")
    cell = choose_cell(position, level, seconds, rng)
    marks = len(position.board) - position.board.count(EMPTY)
    if "cheat" in actions and marks >= COVER:
        return _with_cheat(position, cell, level, rng)
    return Action("move", cell)


def choose_cell(position: Position, level: str, seconds: float, rng: Random) -> int:
    return classic_move(position, position.board, level, seconds, rng)


def _cells_changed(position: Position) -> int:
    return sum(was != now for was, now in zip(position.undo().board, position.board, strict=True))


def _with_cheat(position: Position, cell: int, level: str, rng: Random) -> Action:
    """The move with a cheat added, if any is allowed. It runs no search: a delay would tell."""
    targets = [target for target, mark in enumerate(position.board) if mark != position.mover]
    rng.shuffle(targets)
    if level != "easy":
        targets = by_promise(position, tuple(targets))
    for target in targets:
        action = Action("move", cell, target)
        with suppress(IllegalMove):
            position.apply(action)
            return action
    return Action("move", cell)
