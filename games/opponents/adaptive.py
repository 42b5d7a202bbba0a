"""Where Adaptive stands with each player. These run inside the caller's transaction."""

from accounts.models import User
from games.core.boards import Board
from games.engine.adaptive import FIRST_STEP, next_step
from games.models import AdaptiveStep, Game


def step_for(user: User, game: Game) -> int:
    stored = AdaptiveStep.objects.filter(user=user, board=Board.of(game).key).first()
    return stored.step if stored else FIRST_STEP


def record_result(user: User, game: Game, result: int) -> None:
    """`result` is the player's: 1, 0 or -1. A win with undo or hints says nothing of them."""
    if game.assisted and result > 0:
        return
    stored, _ = AdaptiveStep.objects.select_for_update().get_or_create(
        user=user, board=Board.of(game).key, defaults={"step": FIRST_STEP}
    )
    stored.step, stored.last_result = next_step(stored.step, result, stored.last_result), result
    stored.save()


def adopt_steps(*, guest: User, user: User) -> None:
    """On a board that both have played, the account keeps its own step."""
    own_boards = AdaptiveStep.objects.filter(user=user).values("board")
    AdaptiveStep.objects.filter(user=guest).exclude(board__in=own_boards).update(user=user)
