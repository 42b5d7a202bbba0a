"""What a player's Learner knows, and how it got there."""

from typing_extensions import TypedDict

from games.analysis.positions import Scene, scene_of
from games.engine import Position, learner
from games.models import Learner


class Belief(TypedDict):
    value: float
    tries: int
    seen_at_once: bool  # by its look-ahead, so not from its table
    favourite: bool


class Knowledge(TypedDict):
    scene: Scene
    beliefs: dict[int, Belief]
    wins: int
    draws: int
    losses: int
    practice_games: int
    positions_met: int
    positions: int
    trained: float
    curve: list[tuple[int, float, bool]]  # games played, safety, whether by self-play


def knowledge_of(stored: Learner, position: Position) -> Knowledge:
    table = stored.table
    return {
        "scene": scene_of(position),
        "beliefs": _beliefs(table, position.board),
        "wins": stored.wins,
        "draws": stored.draws,
        "losses": stored.losses,
        "practice_games": stored.practice_games,
        "positions_met": len(table),
        "positions": len(learner.all_keys()),
        "trained": learner.trained_share(table),
        "curve": [(0, round(learner.safety({}), 4), False), *map(tuple, stored.curve)],
    }


def _beliefs(table: learner.Table, board: str) -> dict[int, Belief]:
    favourites = learner.best_cells(table, board)
    return {
        cell: {
            "value": learner.value_of(table, key),
            "tries": table.get(key, learner.UNTRIED).tries,
            "seen_at_once": learner.seen_at_once(key) is not None,
            "favourite": cell in favourites,
        }
        for cell, key in learner.moves_from(board).items()
    }
