from django.http import HttpRequest
from ninja import Query, Router
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from accounts import identity
from games.api.replies import or_error
from games.records import history, leaderboard
from games.records.summaries import Summary, summaries

router = Router(tags=["records"])


class History(TypedDict):
    games: list[Summary]
    next: str | None


class Standing(TypedDict):
    rank: int
    name: str
    rating: int
    provisional: bool
    wins: int
    draws: int
    losses: int


class Leaderboard(TypedDict):
    pool: str
    players: list[Standing]
    me: Standing | None
    next: int | None


@router.get("/history", response=or_error(History))
def list_history(request: HttpRequest, filters: Query[history.Filters]) -> History:
    """Your games, newest first. For older ones, send `next` back as `before`."""
    user = identity.require_user(request)
    page = history.history(user, filters)
    return {"games": summaries(page.games, user), "next": page.next}


@router.get("/leaderboard", response=or_error(Leaderboard))
def list_leaderboard(request: HttpRequest, place: Query[leaderboard.Place]) -> Leaderboard:
    """One table, best first. For more, send `next` back as `after`.

    On the ladder, `rating` is points, and `wins` and `draws` count rungs.
    """
    table = leaderboard.table(place, identity.user_of_request(request))
    return {
        "pool": place.pool,
        "players": [_standing(row) for row in table.rows],
        "me": _standing(table.mine) if table.mine else None,
        "next": table.next,
    }


def _standing(row: leaderboard.Ranked) -> Standing:
    score = row.score
    return {
        "rank": row.rank,
        "name": score.user.username,
        "rating": score.rating,
        "provisional": score.provisional,
        "wins": score.wins,
        "draws": score.draws,
        "losses": score.losses,
    }
