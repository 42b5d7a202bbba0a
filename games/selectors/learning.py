"""Reads of what the Learner, Adaptive and reviews have stored."""

from typing import Any

from accounts.models import User
from games.analysis.positions import check_searchable
from games.core.state import GameState
from games.engine import Position
from games.models import AdaptiveStep, Learner
from games.records.ladder import on_ladder
from tictactoe.refusal import Refusal


def learner_of(user_id: int | None) -> Learner:
    """A player who has none yet gets a naive one, which is not saved."""
    return Learner.objects.filter(pk=user_id).first() or Learner()


def opponents_of(user: User) -> dict[str, Any]:
    """For the player's download of their data."""
    fields = ("values", "curve", "wins", "draws", "losses", "practice_games")
    steps = AdaptiveStep.objects.filter(user=user).values("board", "step", "last_result")
    return {
        "learner": Learner.objects.filter(user=user).values(*fields).first(),
        "adaptive": list(steps),
    }


def check_reviewable(state: GameState) -> None:
    check_searchable(state.position.rules)
    if not state.result:
        raise Refusal("not_over", "A game can be reviewed once it has ended.", 409)
    if not state.position.previous:
        raise Refusal("no_moves", "No move was played, so there is nothing to review.", 409)


def position_to_study(state: GameState, ply: int | None) -> Position:
    """One of a game's positions, unless looking at it now would be unfair help."""
    check_searchable(state.position.rules)
    if not state.result and state.game.is_online:
        raise Refusal("not_over", "An online game can be analysed once it has ended.", 409)
    if not state.result and on_ladder(state.game) and not state.undone:
        message = "This game counts on the ladder. Finish it, or press Thinking in it first."
        raise Refusal("on_ladder", message, 409)
    positions = state.positions()
    if ply is not None and not 0 <= ply < len(positions):
        raise Refusal("bad_position", f"This game has positions 0 to {len(positions) - 1}.")
    return positions[-1 if ply is None else ply]
