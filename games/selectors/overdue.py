from django.db.models import Exists, OuterRef, Subquery

from games.models import Game, Move


def fell_due(after: float, until: float) -> list[str]:
    """Games whose last row's deadline lies in this span. Cheap enough to ask all the time."""
    later = Move.objects.filter(game=OuterRef("game"), version=OuterRef("version") + 1)
    rows = Move.objects.filter(~Exists(later), due__gt=after, due__lte=until)
    return list(rows.values_list("game", flat=True))


def all_overdue(until: float) -> list[str]:
    """Reads every unfinished game, to find what a stopped process left undone."""
    last = Move.objects.filter(game=OuterRef("pk")).order_by("-version").values("due")[:1]
    games = Game.objects.filter(status__in=["waiting", "playing"]).alias(due=Subquery(last))
    return list(games.filter(due__lte=until).values_list("pk", flat=True))
