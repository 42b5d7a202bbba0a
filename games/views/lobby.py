from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.identity import client_address
from accounts.views.access import logged_in_user
from games.core.boards import Board
from games.lobby import blocks
from games.lobby.invites import game_by_code
from tictactoe.refusal import Refusal

QUICK_BOARDS = (Board("classic", 3, 3), Board("classic", 9, 5), Board("ultimate", 9, 3))
# (label, seconds, increment)
QUICK_CLOCKS = (("1+0", 60, 0), ("3+2", 180, 2), (_("No clock"), 0, 0))


@require_safe
@ensure_csrf_cookie
def lobby(request: HttpRequest) -> HttpResponse:
    return _lobby_page(request)


@require_safe
@ensure_csrf_cookie
def join_code(request: HttpRequest) -> HttpResponse:
    code = request.GET.get("code", "").strip()
    if not code:
        return redirect("lobby")
    try:
        return redirect(game_by_code(code, client_address(request)))
    except Refusal as refusal:
        return _lobby_page(request, refusal)


@require_safe
@login_required
@ensure_csrf_cookie
def blocked(request: HttpRequest) -> HttpResponse:
    players = blocks.blocked_by(logged_in_user(request))
    return render(request, "lobby/blocked.html", {"players": players})


def _lobby_page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    context = {
        "boards": QUICK_BOARDS,
        "clocks": QUICK_CLOCKS,
        "refusal": refusal,
    }
    page = render(request, "lobby/lobby.html", context)
    return refusal.stamp(page) if refusal else page
