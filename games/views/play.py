import io
from typing import Any
from urllib.parse import unquote

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import cookies
from accounts.links import public_url
from accounts.models import User
from games.core.descriptions import describe
from games.core.loading import Damaged, state_of
from games.core.present import state_for
from games.core.replies import State
from games.core.schemas import rules_from
from games.core.wording import translated
from games.engine import VARIANTS, Rules
from games.lobby.listing import your_turn
from games.models import Game, Opponent
from games.models.opponent import COMPUTERS
from tictactoe.refusal import Refusal


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    try:
        rules = rules_from(unquote(request.COOKIES.get(cookies.own("setup"), "{}")))
    except Refusal:
        rules = Rules()
    user = request.user
    waiting = your_turn(user) if isinstance(user, User) else []
    context = _table_context(request, rules, state=None)
    context["your_turn"] = [state_for(state, user.pk) for state in waiting]
    return render(request, "play/home.html", context)


def _table_context(request: HttpRequest, rules: Rules, state: State | None) -> dict[str, Any]:
    """Home is the game page before its first move, so the two share a template."""
    return {
        "table": {"state": state, "rules": describe(rules), "origin": public_url(request, "")},
        "variants": [
            {"name": name, "title": translated(kind.title), "summary": translated(kind.summary)}
            for name, kind in VARIANTS.items()
        ],
        "opponents": COMPUTERS,
    }


@require_safe
@never_cache
@ensure_csrf_cookie
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    try:
        state = state_of(game_id)
    except Damaged as refusal:
        return render(request, "play/damaged.html", {"message": refusal.message}, status=410)
    except Refusal as refusal:
        raise Http404(refusal.message) from None
    shown = state_for(state, request.user.pk)
    context = _table_context(request, state.position.rules, shown)
    context["headline"] = _headline(shown)
    context["board_title"] = shown["title"]
    context["link"] = public_url(request, state.game.get_absolute_url())
    return render(request, "play/game.html", context)


@require_safe
def qr_code(request: HttpRequest, game_id: str) -> HttpResponse:
    if not game_id.isalnum():
        raise Http404
    link = public_url(request, get_object_or_404(Game, pk=game_id.lower()).get_absolute_url())
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


def _headline(state: State) -> str:
    """Names the players, for the tab and for link previews."""
    names = [player["name"] for player in state["players"].values() if player]
    if state["status"] == "waiting" and names:
        return _("{name} invites you to play").format(name=names[0])
    if state["opponent"] == Opponent.LOCAL:
        return _("Two players on one device")
    return _("{x} vs {o}").format(x=names[0], o=names[1]) if len(names) == 2 else "".join(names)
