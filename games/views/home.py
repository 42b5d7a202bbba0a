from typing import Any
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from pydantic import TypeAdapter

from accounts.links import public_url
from accounts.models import User
from games.core.descriptions import OPPONENTS, describe
from games.core.present import state_for
from games.core.schemas import Setup, State, error_of, parse
from games.engine import VARIANTS, Rules
from games.lobby.listing import your_turn
from tictactoe.refusal import Refusal

SETUP = TypeAdapter(Setup)


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    try:
        rules = _rules_from(unquote(request.COOKIES.get("setup", "{}")))
    except Refusal:
        rules = Rules()
    user = request.user
    waiting = your_turn(user) if isinstance(user, User) else []
    context = table_context(request, rules, state=None)
    context["your_turn"] = [state_for(state, user.pk) for state in waiting]
    return render(request, "play/home.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """Describes the rules that the player has picked in the form."""
    try:
        return JsonResponse(describe(_rules_from(request.GET.get("setup", "{}"))))
    except Refusal as refusal:
        return JsonResponse(error_of(refusal), status=refusal.status)


def table_context(request: HttpRequest, rules: Rules, state: State | None) -> dict[str, Any]:
    """Home is the game page before its first move, so the two share a template."""
    return {
        "table": {"state": state, "rules": describe(rules), "origin": public_url(request, "")},
        "variants": VARIANTS.values(),
        "opponents": list(OPPONENTS),
    }


def _rules_from(text: str) -> Rules:
    setup: Setup = parse(SETUP, text)
    return setup.rules()
