from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import VARIANTS, Rules
from games.models import Opponent
from games.records import history
from games.records.summaries import summaries
from games.views.query import parse_query

# Each filter's name, label and choices.
MENUS = [
    (
        "opponent",
        "Opponent",
        [*Opponent.choices[:2], ("computer", "Computer"), *Opponent.choices[2:]],
    ),
    ("size", "Board", [(size, f"{size}×{size}") for size in Rules().kind.sizes]),
    ("variant", "Mode", [(name, variant.title) for name, variant in VARIANTS.items()]),
    (
        "result",
        "Result",
        [("win", "Won"), ("draw", "Drawn"), ("loss", "Lost"), ("unfinished", "Unfinished")],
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
