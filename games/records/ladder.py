"""The ladder against the computer: its rungs, and what each is worth."""

from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import User
from games.core.boards import RATED_BOARDS, Board, on_ladder
from games.engine import Position
from games.infra.write_queue import writes
from games.models import Game, Pool, Score, Statistic, Topic
from games.models.opponent import LEVELS

# A win is worth the board's weight times the level's.
LEVEL_WEIGHTS = dict(zip(LEVELS, (2, 4, 10, 24), strict=True))


class Rung(NamedTuple):
    result: str  # the best so far: "win", "draw" or ""
    points: int
    worth: int


def rung_key(board: Board, level: str) -> str:
    return f"{board.key}:{level}"


WIN_POINTS = {
    rung_key(board, level): rated.weight * level_weight
    for board, rated in RATED_BOARDS.items()
    for level, level_weight in LEVEL_WEIGHTS.items()
}


def points(rung: Statistic) -> int:
    """What the best result on a rung earns, however often it is repeated."""
    if rung.wins:
        return WIN_POINTS[rung.key]
    return WIN_POINTS[rung.key] // 2 if rung.draws else 0


def rungs_of(user: User | None) -> dict[Board, list[Rung]]:
    """The whole ladder, with this player's best result on each rung."""
    counts = Statistic.objects.filter(user=user, topic=Topic.RUNG) if user else ()
    played = {statistic.key: statistic for statistic in counts}

    def rung(board: Board, level: str) -> Rung:
        key = rung_key(board, level)
        if (statistic := played.get(key)) is None:
            return Rung("", 0, WIN_POINTS[key])
        result = "win" if statistic.wins else "draw" if statistic.draws else ""
        return Rung(result, points(statistic), WIN_POINTS[key])

    return {board: [rung(board, level) for level in LEVELS] for board in RATED_BOARDS}


@writes
def update_players(game: Game, _position: Position) -> None:
    """Run this once the game has been added to the statistics, or taken from them."""
    if on_ladder(game) and game.winner != game.computer_side:
        for player in game.people:
            update_ladder(player)


@writes
def update_ladder(user: User) -> None:
    """Bring an account's ladder row up to its counts. One with no points is not listed."""
    if user.is_guest:
        return
    score = ladder_score(user.pk, Statistic.objects.filter(user=user, topic=Topic.RUNG))
    if score.mu:
        Score.objects.bulk_create(
            [score],
            update_conflicts=True,
            unique_fields=["user", "pool"],
            update_fields=["mu", "wins", "draws"],
        )
    else:
        Score.objects.filter(user=user, pool=Pool.LADDER).delete()


def ladder_score(user_id: int, rungs: Iterable[Statistic]) -> Score:
    score = Score(user_id=user_id, pool=Pool.LADDER, mu=0, sigma=0)
    for rung in rungs:
        score.mu += points(rung)
        score.wins += bool(rung.wins)
        score.draws += bool(rung.draws and not rung.wins)
    return score
