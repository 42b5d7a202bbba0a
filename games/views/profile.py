from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import identity
from accounts.models import User
from games.lobby import listing
from games.records import history
from games.records.profile import statistics_of
from games.records.summaries import summaries
from games.views.query import parse_query

RECENT_GAMES = 6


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
        "blocked": other and isinstance(viewer, User) and listing.has_blocked(viewer, player),
    }
    return render(request, "records/profile.html", context)


@require_safe
def rated_games(request: HttpRequest, name: str) -> HttpResponse:
    player, before = _player(request, name), parse_query(request, history.Filters).before
    page = history.rated_games(player, before)
    context = {"player": player, "games": summaries(page.games, player), "next": page.next}
    return render(request, "records/rated_games.html", context)


@require_safe
@login_required
@ensure_csrf_cookie
def blocked(request: HttpRequest) -> HttpResponse:
    players = listing.blocked_by(identity.require_user(request))
    return render(request, "lobby/blocked.html", {"players": players})


def _player(request: HttpRequest, name: str) -> User:
    """A banned account has no profile, and a guest's is only for that guest."""
    visible = Q(is_guest=False) | Q(pk=request.user.pk)
    return get_object_or_404(User.objects.named(name), visible, is_active=True)
