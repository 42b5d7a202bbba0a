"""Blind: the computer plays classically on the board as it remembers it."""

from random import Random

from games.engine.board import put
from games.engine.players.as_classic import classic_move
from games.engine.position import Position
from games.engine.values import Action

# The chance, on each turn, of recalling each hidden mark.
RECALL = {"easy": 0.6, "medium": 0.85, "hard": 0.95, "unbeatable": 1.0}


def choose_action(position: Position, level: str, seconds: float, rng: Random) -> Action:
    has_just_missed = position.memory.misses.of(position.mover) > 0
    if has_just_missed and "peek" in position.view(position.mover).actions:
        return Action("peek")
    return Action("move", choose_cell(position, level, seconds, rng))


def choose_cell(position: Position, level: str, seconds: float, rng: Random) -> int:
    flash = position.view(position.mover).cues.get("flash")
    board = flash["board"] if flash else recalled(position, level, rng)
    return classic_move(position, board, level, seconds, rng)


def recalled(position: Position, level: str, rng: Random) -> str:
    """The marks that show, and some of those that the seat saw when each was the last."""
    board = position.view(position.mover).board
    for earlier in reversed(position.history()[:-1]):
        seen = earlier.view(position.mover)
        is_new = earlier.previous is not None and earlier.previous.board != earlier.board
        if seen.last is not None and is_new and rng.random() < RECALL[level]:
            board = put(board, seen.last, seen.board[seen.last])
    return board
