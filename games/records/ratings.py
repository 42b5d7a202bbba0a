"""What results do to ratings."""

from collections.abc import Collection
from datetime import datetime

from django.utils import timezone
from openskill.models import PlackettLuce

from games.engine import Position, Side
from games.infra.write_queue import writes
from games.models import Game, Score, played_by
from games.models.score import START_RATING, START_SIGMA
from games.records import statistics

# OpenSkill's default proportions, on a scale that chess players know.
MODEL = PlackettLuce(
    mu=START_RATING, sigma=START_SIGMA, beta=START_SIGMA / 2, tau=START_SIGMA / 100
)
RANKS = {"X": (1, 2), "O": (2, 1), "": (1, 1)}
CURVE_POINTS = 60


def ratings_of(user_ids: Collection[int], pool: str) -> dict[int, int]:
    known = dict(Score.objects.filter(user__in=user_ids, pool=pool).values_list("user", "mu"))
    return {user_id: round(known.get(user_id, START_RATING)) for user_id in user_ids}


@writes
def apply_result(game: Game, _position: Position) -> None:
    if game.scored and game.pool and game.x_player_id and game.o_player_id:
        scores = _locked_scores([game.x_player_id, game.o_player_id], game.pool)
        rate(game, scores[game.x_player_id], scores[game.o_player_id])
        for score in scores.values():
            score.save(update_fields=["mu", "sigma", "curve", "wins", "draws", "losses"])


@writes
def take_back(game: Game, _position: Position) -> None:
    changes = {"X": game.x_change, "O": game.o_change}
    players = [game.x_player_id, game.o_player_id]
    scores = Score.objects.select_for_update().filter(user__in=players, pool=game.pool)
    for score in scores.order_by("id"):
        [side] = game.seats_of(score.user_id)
        if (change := changes[side]) is None:
            continue
        score.mu -= change
        score.curve = _curve_without_voided(score)
        _count_result(score, game, side, -1)
        if score.games:
            score.save()
        else:
            score.delete()


@writes
def _locked_scores(user_ids: Collection[int], pool: str) -> dict[int, Score]:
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
    _count_result(x, game, "X", 1)
    _count_result(o, game, "O", 1)


def move_rating(score: Score, mu: float, when: datetime) -> None:
    curve = score.curve or [[int(when.timestamp()), score.rating]]
    if len(curve) >= CURVE_POINTS:
        # Thin out the older half, so that the curve covers a whole career at a fixed size.
        curve = curve[: CURVE_POINTS // 2 : 2] + curve[CURVE_POINTS // 2 :]
    score.mu = mu
    score.curve = [*curve, [int(when.timestamp()), score.rating]]


def _count_result(score: Score, game: Game, side: Side, times: int) -> None:
    wins, draws, losses = statistics.result_for(game, side)
    score.wins += times * wins
    score.draws += times * draws
    score.losses += times * losses


def _curve_without_voided(score: Score) -> list[list[int]]:
    """The curve that the player's other games make, so that no voided peak is left in it."""
    games = Game.objects.filter(statistics.COUNTED, played_by(score.user), pool=score.pool)
    redrawn = Score()
    fields = ("ended_at", "x_player", "x_change", "o_change")
    for when, x_player, x_change, o_change in games.order_by("ended_at").values_list(*fields):
        change = x_change if x_player == score.user_id else o_change
        move_rating(redrawn, redrawn.mu + (change or 0), when or timezone.now())
    curve: list[list[int]] = redrawn.curve
    return curve
