from django.http import HttpRequest, HttpResponse
from ninja import Router

from games.api.replies import or_error, reply
from games.core.descriptions import Description, describe
from games.core.schemas import rules_from

router = Router(tags=["games"])


@router.get("/rules", response=or_error(Description))
def describe_rules(request: HttpRequest, setup: str = "{}") -> HttpResponse:
    """The first board, the choices and the opponents for a `setup`, which is JSON.

    It may hold a new game's `variant`, `size`, `win_length` and `options`.
    """
    return reply(describe(rules_from(setup)))
