"""A set position that a game starts from, as `Game.opening` stores it."""

from typing import Any

from games.engine import Action, Position
from games.engine.setup import set_up
from games.models import Game


def stored(position: Position) -> dict[str, Any] | None:
    """The actions that led here, and the board that they began on if it was set up by hand."""
    first = position.history()[0]
    opening: dict[str, Any] = {"actions": [list(action) for action in position.actions]}
    if first != Position.start(position.rules):
        return opening | {"board": first.board, "turn": first.mover}
    return opening if position.previous else None


def first_position(game: Game) -> Position:
    opening = game.opening or {"actions": []}
    if "board" in opening:
        position = set_up(game.rules, opening["board"], opening["turn"])
    else:
        position = Position.start(game.rules)
    for action in opening["actions"]:
        position = position.apply(Action(*action))
    return position
