from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import rating_pool
from games.models import Pool
from games.models.score import PROVISIONAL_GAMES, START_RATING
from games.records import ladder, leaderboard
from games.views.query import parse_query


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
    if place.pool == "ladder":
        context |= {"ladder": leaderboard.rungs_of(viewer), "levels": ladder.LEVELS}
    else:
        context |= {
            "boards": [board for board in ladder.BOARDS if rating_pool(board.rules) == place.pool],
            "start_rating": START_RATING,
            "provisional_games": PROVISIONAL_GAMES,
        }
    return render(request, "records/leaderboard.html", context)
