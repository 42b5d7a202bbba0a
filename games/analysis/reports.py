"""A game's review. Values are for X."""

from typing_extensions import TypedDict

from games.analysis.positions import Scene, scene_of
from games.core.state import GameState
from games.engine.review import Judgement, mistakes


class Slip(TypedDict):
    lost: str
    proven: bool
    better: int


class Point(TypedDict):
    scene: Scene
    played: int | None  # the move that led here; null at the start and for a passed turn
    playable: bool  # whether a game may be played on from here
    value: int | None
    estimate: float
    mistake: Slip | None


class Report(TypedDict):
    progress: float
    points: list[Point]  # one for each position, once `progress` is 1


def report_of(state: GameState, last_first: list[Judgement]) -> Report:
    positions = state.position.history()
    if len(last_first) < len(positions):
        return {"progress": len(last_first) / len(positions), "points": []}
    judgements = last_first[::-1]
    points: list[Point] = [
        {
            "scene": scene_of(position),
            "played": position.action.cell if position.action else None,
            "playable": not (position.outcome or position.is_blocked),
            "value": judgement.value,
            "estimate": judgement.estimate,
            "mistake": None,
        }
        for position, judgement in zip(positions, judgements, strict=True)
    ]
    for ply, lost, proven, better in mistakes(positions, judgements):
        points[ply]["mistake"] = {"lost": lost, "proven": proven, "better": better}
    return {"progress": 1, "points": points}
