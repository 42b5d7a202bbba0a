from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from games.analysis.positions import PositionQuery, position_to_study, query_of, scene_of
from games.analysis.reviews import check_reviewable
from games.core.boards import RATED_BOARDS, Board
from games.core.descriptions import computers_for
from games.core.loading import state_of
from games.core.present import player_of
from games.core.schemas import bad_input
from games.engine import SIDES, Position, Rules
from games.models import Opponent
from tictactoe.refusal import Refusal

View = Callable[..., HttpResponse]


class PageQuery(PositionQuery):
    game: str = ""
    ply: int | None = None


def explains_refusals(view: View) -> View:
    @wraps(view)
    def explained(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            context = {"message": refusal.message}
            return refusal.stamp(render(request, "analysis/refused.html", context))

    return explained


@require_safe
@explains_refusals
def learn(request: HttpRequest) -> HttpResponse:
    given = {name: value for name, value in request.GET.dict().items() if value.strip()}
    try:
        query = PageQuery.model_validate(given)
    except ValidationError as error:
        raise bad_input(error.errors()) from None
    if query.game:
        position = position_to_study(state_of(query.game), query.ply)
        return redirect(f"{reverse('learn')}?{query_of(position)}")
    position = query.position()
    context = {"scene": scene_of(position), "boards": _empty_boards(position.rules)}
    return render(request, "analysis/learn.html", context)


@require_safe
@ensure_csrf_cookie
@explains_refusals
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    state = state_of(game_id)
    check_reviewable(state)
    game = state.game
    opponents = [Opponent.LOCAL, *computers_for(game.rules)]
    context = {
        "game": game,
        "board_title": Board.of(game).title,
        "players": {side: player_of(game, side) for side in SIDES},
        "opponents": opponents,
        "usual_opponent": Opponent.UNBEATABLE if game.is_online else game.opponent,
        "scene": scene_of(state.position),
    }
    return render(request, "analysis/review.html", context)


def _empty_boards(current: Rules) -> list[dict[str, Any]]:
    """Every classic board, those that have a rating, and the current one if it is another."""
    classic = Rules().kind
    boards = [Rules(size, length) for size in classic.sizes for length in classic.win_lengths(size)]
    boards += [board.rules for board in RATED_BOARDS if board.rules not in boards]
    return [
        {
            "key": Board.of(rules).key,
            "title": Board.of(rules).title,
            "query": query_of(Position.start(rules)),
        }
        for rules in (boards if current in boards else [current, *boards])
    ]
