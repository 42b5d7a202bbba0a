"""What a player's Learner knows, and how it got there."""

from typing_extensions import TypedDict

from games.analysis.positions import Scene, scene_of
from games.engine import Position, learner
from games.models import Learner

Spot = tuple[int, float, bool]  # games played, `trained`, whether by self-play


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
    trained: float  # the share of its values that are right
    beatable: bool
    curve: list[Spot]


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
        "beatable": learner.safety(table) < 1,
        "curve": _curve(stored),
    }


def _curve(stored: Learner) -> list[Spot]:
    """Stored points of three numbers are of an older measure, which cannot share the chart."""
    points = [point for point in stored.curve if len(point) == 4]
    spots = [(games, right / out_of, by_practice) for games, right, by_practice, out_of in points]
    if stored.curve and not spots:
        spots = [(stored.games, learner.trained_share(stored.table), stored.curve[-1][2])]
    return [(0, 0.0, False), *spots]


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
