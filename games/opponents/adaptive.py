"""Where Adaptive stands with each player."""

from accounts.models import User
from games.core.boards import Board
from games.engine import Position
from games.engine.adaptive import FIRST_STEP, next_step
from games.infra.write_queue import writes
from games.models import AdaptiveStep, Game, Opponent


def set_step(game: Game) -> None:
    """Give a new game against Adaptive the step that its player is on."""
    if game.opponent == Opponent.ADAPTIVE:
        steps = AdaptiveStep.objects.filter(user=game.people[0], board=Board.of(game).key)
        game.step = steps.values_list("step", flat=True).first() or FIRST_STEP


@writes
def move_step(game: Game, _position: Position) -> None:
    if game.opponent != Opponent.ADAPTIVE or not game.scored or not game.people:
        return
    [user] = game.people
    result = 0 if not game.winner else -1 if game.winner == game.computer_side else 1
    if game.assisted and result > 0:  # a win with undo or hints says nothing of the player
        return
    stored, _ = AdaptiveStep.objects.select_for_update().get_or_create(
        user=user, board=Board.of(game).key, defaults={"step": FIRST_STEP}
    )
    stored.step, stored.last_result = next_step(stored.step, result, stored.last_result), result
    stored.save()
    game.next_step = stored.step


@writes
def adopt_steps(*, guest: User, user: User) -> None:
    """On a board that both have played, the account keeps its own step."""
    own_boards = AdaptiveStep.objects.filter(user=user).values("board")
    AdaptiveStep.objects.filter(user=guest).exclude(board__in=own_boards).update(user=user)


def export(user: User) -> dict[str, object]:
    steps = AdaptiveStep.objects.filter(user=user)
    return {"adaptive": list(steps.values("board", "step", "last_result"))}
