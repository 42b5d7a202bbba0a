from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.models import User
from games.core.boards import RATED_BOARDS, square
from games.core.wording import translated_lazy
from games.engine import VARIANTS, Rules
from games.lobby import blocks
from games.models import Pool
from games.models.opponent import COMPUTERS, LEVELS, PEOPLE
from games.models.score import PROVISIONAL_GAMES, START_RATING
from games.records import history, ladder, leaderboard
from games.records.profile import statistics_of
from games.records.summaries import summaries
from games.views.query import parse_query

RECENT_GAMES = 6
# Each filter's name, label and choices.
MENUS = [
    (
        "opponent",
        _("Opponent"),
        [
            *[(each.value, each.label) for each in PEOPLE],
            ("computer", _("Computer")),
            *[(each.value, each.label) for each in COMPUTERS],
        ],
    ),
    ("size", _("Board"), [(size, square(size)) for size in Rules().kind.sizes]),
    (
        "variant",
        _("Mode"),
        [(name, translated_lazy(kind.title)) for name, kind in VARIANTS.items()],
    ),
    (
        "result",
        _("Result"),
        [
            ("win", _("Won")),
            ("draw", _("Drawn")),
            ("loss", _("Lost")),
            ("unfinished", _("Unfinished")),
        ],
    ),
]


@require_safe
def my_games(request: HttpRequest) -> HttpResponse:
    filters = parse_query(request, history.Filters)
    context = {
        "filters": filters,
        "filtered": bool(filters.model_fields_set),
        "menus": [(*menu, getattr(filters, menu[0])) for menu in MENUS],
    }
    if request.user.is_authenticated:
        page = history.history(request.user, filters)
        context |= {"games": summaries(page.games, request.user), "next": page.next}
    return render(request, "records/history.html", context)


@require_safe
def standings(request: HttpRequest) -> HttpResponse:
    place = parse_query(request, leaderboard.Place)
    viewer = request.user if request.user.is_authenticated else None
    table = leaderboard.table(place, viewer)
    context: dict[str, Any] = {
        "place": place,
        "pools": Pool.choices,
        "table": table,
        "mine_is_elsewhere": table.mine and table.mine not in table.rows,
    }
    if place.pool == Pool.LADDER:
        context |= {"ladder": ladder.rungs_of(viewer), "levels": LEVELS}
    else:
        context |= {
            "boards": [board for board, rated in RATED_BOARDS.items() if rated.pool == place.pool],
            "start_rating": START_RATING,
            "provisional_games": PROVISIONAL_GAMES,
        }
    return render(request, "records/leaderboard.html", context)


@require_safe
@ensure_csrf_cookie
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, viewer = _player(request, name), request.user
    page = history.rated_games(player, length=RECENT_GAMES)
    other = viewer.is_authenticated and viewer != player
    context = {
        "player": player,
        "stats": statistics_of(player, request.GET.get("board", "")),
        "games": summaries(page.games, player),
        "more_games": page.next,
        "may_block": other,
        "blocked": other and isinstance(viewer, User) and blocks.has_blocked(viewer, player),
    }
    return render(request, "records/profile.html", context)


@require_safe
def rated_games(request: HttpRequest, name: str) -> HttpResponse:
    player, before = _player(request, name), parse_query(request, history.Filters).before
    page = history.rated_games(player, before)
    context = {"player": player, "games": summaries(page.games, player), "next": page.next}
    return render(request, "records/rated_games.html", context)


def _player(request: HttpRequest, name: str) -> User:
    """A banned account has no profile, and a guest's is only for that guest."""
    visible = Q(is_guest=False) | Q(pk=request.user.pk)
    return get_object_or_404(User.objects.named(name), visible, is_active=True)
