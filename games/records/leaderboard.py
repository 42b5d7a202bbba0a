"""Who ranks where. No query here reads more than a page of rows and a range of one index."""

from typing import Annotated, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from pydantic import BaseModel, Field

from accounts.models import User
from games.core.schemas import AnyCase
from games.models import Pool, Score

PAGE = 20
# Guests need no mention, as they have no scores.
UNRANKED = Q(is_active=False) | Q(is_bot=True)


class Place(BaseModel):
    pool: Annotated[Pool, AnyCase] = Pool.SMALL
    after: int | None = Field(
        default=None, ge=1, lt=2**63, description="The `next` of the page before"
    )


class Ranked(NamedTuple):
    rank: int
    score: Score


class Table(NamedTuple):
    rows: list[Ranked]
    mine: Ranked | None
    next: int | None  # pass it as `after` for the page that follows


def table(place: Place, viewer: User | None) -> Table:
    """A page of a leaderboard. Of equal scores, the one that was listed first leads."""
    pool, after = place.pool, place.after
    scores, first = _ranked(pool), 1
    if after and (last := _ranked(pool).filter(pk=after).first()):
        scores = scores.filter(standing__lte=last.standing).exclude(
            standing=last.standing, pk__lte=last.pk
        )
        first = rank_of(last) + 1
    found = list(scores[: PAGE + 1])
    rows = [Ranked(rank, score) for rank, score in enumerate(found[:PAGE], first)]
    mine = _row_of(viewer, pool, rows) if viewer else None
    return Table(rows, mine, rows[-1].score.pk if len(found) > PAGE else None)


def rank_of(score: Score) -> int:
    ahead = Score.objects.filter(pool=score.pool, standing__gte=score.standing).exclude(
        standing=score.standing, pk__gte=score.pk
    )
    # Taking away the few who are unranked is far cheaper than joining every score to its user.
    unranked = User.objects.filter(UNRANKED, Exists(ahead.filter(user=OuterRef("pk"))))
    return ahead.count() - unranked.count() + 1


def _ranked(pool: str) -> QuerySet[Score]:
    scores = Score.objects.filter(pool=pool, user__is_active=True, user__is_bot=False)
    fields = ["pool", "mu", "standing", "wins", "draws", "losses", "user__username"]
    return scores.select_related("user").only(*fields).order_by("-standing", "pk")


def _row_of(user: User, pool: str, shown: list[Ranked]) -> Ranked | None:
    for row in shown:
        if row.score.user_id == user.pk:
            return row
    score = _ranked(pool).filter(user=user).first()
    return Ranked(rank_of(score), score) if score else None
