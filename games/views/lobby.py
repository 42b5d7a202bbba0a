from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.identity import client_address
from games.core.boards import Board
from games.lobby.invites import game_by_code
from tictactoe.refusal import Refusal

QUICK_BOARDS = (Board("classic", 3, 3), Board("classic", 9, 5), Board("ultimate", 9, 3))
# (label, seconds, increment)
QUICK_CLOCKS = (("1+0", 60, 0), ("3+2", 180, 2), ("No clock", 0, 0))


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


def _lobby_page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    context = {
        "boards": QUICK_BOARDS,
        "clocks": QUICK_CLOCKS,
        "refusal": refusal,
    }
    return render(request, "lobby/lobby.html", context, status=refusal.status if refusal else 200)
