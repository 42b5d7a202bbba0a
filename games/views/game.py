import io

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.links import public_url
from games.core.loading import state_of
from games.core.present import state_for
from games.core.schemas import State
from games.core.state import GameState
from games.views.home import table_context
from tictactoe.refusal import Refusal


@require_safe
@never_cache
@ensure_csrf_cookie
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    state = _state_or_404(game_id)
    shown = state_for(state, request.user.pk)
    context = table_context(request, state.position.rules, shown)
    context["headline"] = _headline(shown)
    context["board_title"] = shown["title"]
    context["link"] = public_url(request, state.game.get_absolute_url())
    return render(request, "play/game.html", context)


@require_safe
def qr_code(request: HttpRequest, game_id: str) -> HttpResponse:
    link = public_url(request, _state_or_404(game_id).game.get_absolute_url())
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


def _state_or_404(game_id: str) -> GameState:
    try:
        return state_of(game_id)
    except Refusal as refusal:
        raise Http404(refusal.message) from None


def _headline(state: State) -> str:
    """Names the players, for the tab and for link previews."""
    names = [player["name"] for player in state["players"].values() if player]
    if state["status"] == "waiting" and names:
        return f"{names[0]} invites you to play"
    if state["opponent"] == "local":
        return "Two players on one device"
    return " vs ".join(names)
