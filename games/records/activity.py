"""How busy the site is, for the admin's front page."""

from datetime import date, datetime, time, timedelta

from django.utils import timezone

from games.models import Game, Opponent, Status

DAYS = 14


def live_game_count() -> int:
    """Online games in play. The others are never called off, so most of those are long left."""
    return Game.objects.filter(status=Status.PLAYING, opponent=Opponent.FRIEND).count()


def games_a_day() -> list[tuple[date, int]]:
    """Games started on each recent day, today last."""
    today = timezone.localdate()
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    return [(day, _started_on(day)) for day in days]


def _started_on(day: date) -> int:
    # A count over a range of the index. Grouping by day would work out every game's date.
    start = timezone.make_aware(datetime.combine(day, time.min))
    return Game.objects.filter(created_at__gte=start, created_at__lt=start + timedelta(1)).count()
