"""What the end of a game does to ratings, the ladder and statistics."""

from collections.abc import Collection, Iterable
from datetime import datetime

from django.utils import timezone
from openskill.models import PlackettLuce

from games.engine import Position, Side
from games.models import Game, Pool, Score, Tally, Topic
from games.models.score import START_RATING, START_SIGMA
from games.records import ladder, statistics

# OpenSkill's default proportions, on a scale that chess players know.
MODEL = PlackettLuce(
    mu=START_RATING, sigma=START_SIGMA, beta=START_SIGMA / 2, tau=START_SIGMA / 100
)
RANKS = {"X": (1, 2), "O": (2, 1), "": (1, 1)}
CURVE_POINTS = 60


def ratings_of(user_ids: Collection[int], pool: str) -> dict[int, int]:
    known = dict(Score.objects.filter(user__in=user_ids, pool=pool).values_list("user", "mu"))
    return {user_id: round(known.get(user_id, START_RATING)) for user_id in user_ids}


def score_game(game: Game, position: Position) -> None:
    """Count a game that has just ended. The caller holds the transaction, and saves `game`."""
    statistics.add(statistics.entries_of(game, position))
    if game.pool and game.x_player_id and game.o_player_id:
        scores = locked_scores([game.x_player_id, game.o_player_id], game.pool)
        rate(game, scores[game.x_player_id], scores[game.o_player_id])
        for score in scores.values():
            score.save(update_fields=["mu", "sigma", "curve", "wins", "draws", "losses"])
    elif ladder.on_ladder(game) and game.winner != game.computer_side:
        player = game.x_player or game.o_player
        if player and not player.is_guest:
            update_ladder(player.pk)


def locked_scores(user_ids: Collection[int], pool: str) -> dict[int, Score]:
    """These players' scores, made if need be, and locked in id order so that none deadlock."""
    rows = Score.objects.select_for_update().filter(user__in=user_ids, pool=pool).order_by("id")
    if len(rows) < len(user_ids):
        fresh = [Score(user_id=user_id, pool=pool) for user_id in sorted(user_ids)]
        Score.objects.bulk_create(fresh, ignore_conflicts=True)
        rows = rows.all()
    return {score.user_id: score for score in rows}


def rate(game: Game, x: Score, o: Score) -> None:
    """Apply a result to two scores, and note the changes on the game. Saves nothing."""
    teams = [[MODEL.rating(score.mu, score.sigma)] for score in (x, o)]
    [new_x], [new_o] = MODEL.rate(teams, ranks=list(RANKS[game.winner]))
    game.x_change, game.o_change = round(new_x.mu) - x.rating, round(new_o.mu) - o.rating
    x.sigma, o.sigma = new_x.sigma, new_o.sigma
    when = game.ended_at or timezone.now()
    move_rating(x, new_x.mu, when)
    move_rating(o, new_o.mu, when)
    count_result(x, game, "X", 1)
    count_result(o, game, "O", 1)


def move_rating(score: Score, mu: float, when: datetime) -> None:
    curve = score.curve or [[int(when.timestamp()), score.rating]]
    if len(curve) >= CURVE_POINTS:
        # Thin out the older half, so that the curve covers a whole career at a fixed size.
        curve = curve[: CURVE_POINTS // 2 : 2] + curve[CURVE_POINTS // 2 :]
    score.mu = mu
    score.curve = [*curve, [int(when.timestamp()), score.rating]]


def count_result(score: Score, game: Game, side: Side, times: int) -> None:
    wins, draws, losses = statistics.result_for(game, side)
    score.wins += times * wins
    score.draws += times * draws
    score.losses += times * losses


def update_ladder(user_id: int) -> None:
    """Bring an account's ladder row up to its tallies. One with no points is not listed."""
    score = ladder_score(user_id, Tally.objects.filter(user=user_id, topic=Topic.RUNG))
    if score.mu:
        Score.objects.bulk_create(
            [score],
            update_conflicts=True,
            unique_fields=["user", "pool"],
            update_fields=["mu", "wins", "draws"],
        )
    else:
        Score.objects.filter(user=user_id, pool=Pool.LADDER).delete()


def ladder_score(user_id: int, rungs: Iterable[Tally]) -> Score:
    score = Score(user_id=user_id, pool=Pool.LADDER, mu=0, sigma=0)
    for rung in rungs:
        score.mu += ladder.points(rung)
        score.wins += bool(rung.wins)
        score.draws += bool(rung.draws and not rung.wins)
    return score
