"""Finding the games whose deadline has come, whether or not anyone is connected to them."""

import asyncio
import logging
import math

from django.db.models import Exists, OuterRef, Subquery

from games.infra import database, site_time
from games.models import Game, Move, Status
from games.play import timers

FULL_SWEEP_EVERY = 600
# A row may reach the disk this long after it was made, and so after its deadline was swept past.
SLOW_COMMIT = 1.0
RETRY_AFTER = 5

logger = logging.getLogger(__name__)


class DeadlineSweep:
    def __init__(self) -> None:
        self.swept_until = self.full_sweep_at = -math.inf
        self.put_off: set[str] = set()

    async def run(self) -> None:
        now = await site_time.checked()
        if now < self.full_sweep_at:
            due = await database.read(fell_due, self.swept_until - SLOW_COMMIT, now)
        else:
            due = await database.read(all_overdue, now)
            self.full_sweep_at = now + FULL_SWEEP_EVERY
        due = list(self.put_off.union(due))
        outcomes = await asyncio.gather(
            *[timers.settle(game_id=game_id) for game_id in due], return_exceptions=True
        )
        self.put_off.clear()
        for game_id, outcome in zip(due, outcomes, strict=True):
            if outcome is False:
                self.put_off.add(game_id)
            elif isinstance(outcome, BaseException):
                self.full_sweep_at = min(self.full_sweep_at, now + RETRY_AFTER)
                logger.error("A deadline was missed in %s", game_id, exc_info=outcome)
        self.swept_until = now


def fell_due(after: float, until: float) -> list[str]:
    """Games whose last row's deadline lies in this span. Cheap enough to ask all the time."""
    later = Move.objects.filter(game=OuterRef("game"), version=OuterRef("version") + 1)
    rows = Move.objects.filter(~Exists(later), due__gt=after, due__lte=until)
    return list(rows.values_list("game", flat=True))


def all_overdue(until: float) -> list[str]:
    """Reads every unfinished game, to find what a stopped process left undone."""
    last = Move.objects.filter(game=OuterRef("pk")).order_by("-version").values("due")[:1]
    games = Game.objects.filter(status__in=[Status.WAITING, Status.PLAYING]).alias(
        due=Subquery(last)
    )
    return list(games.filter(due__lte=until).values_list("pk", flat=True))
