"""A player's games, newest first. Pages follow a cursor, so the last is as quick as the first."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from django.db.models import Q, QuerySet, Subquery
from pydantic import BaseModel, Field

from accounts.models import User
from games.core.loading import games_with_players, states_of
from games.core.schemas import AnyCase, OpponentName
from games.core.state import CALLED_OFF, GameState
from games.engine import SIDES, Side, other
from games.models import Game, Opponent
from games.models.game import RATED
from games.models.opponent import COMPUTERS

PAGE = 12
CHUNK = 500
NEVER_PLAYED = Q(reason__in=CALLED_OFF) & ~Q(board__contains="X")
Result = Literal["win", "draw", "loss", "unfinished"]


class Filters(BaseModel):
    opponent: OpponentName | Annotated[Literal["computer"], AnyCase] | None = None
    against: str | None = Field(
        default=None, max_length=100, description="Part of the name of a player or of the computer"
    )
    player: str | None = Field(default=None, max_length=100, description="A player's whole name")
    size: int | None = Field(default=None, ge=2, le=9)
    variant: Annotated[str, Field(pattern="^[a-z]{1,20}$"), AnyCase] | None = None
    result: Annotated[Result, AnyCase] | None = None
    before: Annotated[str, Field(pattern="^[a-z0-9]{14}$"), AnyCase] | None = Field(
        default=None, description="The `next` of the page before"
    )


class Page(NamedTuple):
    games: list[Game]
    next: str | None


def history(user: User, filters: Filters) -> Page:
    return _page(user, filters, ~NEVER_PLAYED, PAGE)


def rated_games(user: User, before: str | None = None, length: int = PAGE) -> Page:
    """The only games that are public. Any other is reached by its link alone."""
    return _page(
        user, Filters(before=before), RATED & Q(ended_at__isnull=False, voided=False), length
    )


def each_state(games: QuerySet[Game]) -> Iterator[GameState]:
    """Replays any number of games, oldest first, a few at a time."""
    ids = list(games.order_by("created_at").values_list("pk", flat=True))
    for start in range(0, len(ids), CHUNK):
        chunk = games_with_players().filter(pk__in=ids[start : start + CHUNK])
        yield from states_of(chunk.order_by("created_at"))


def _page(user: User, filters: Filters, among: Q, length: int) -> Page:
    games = Game.objects.filter(among, _matching(filters)).order_by("-created_at", "-pk")
    # Each seat has its own index, in order. An OR of the two would sort all the player's games.
    newest = {
        row
        for side in SIDES
        for row in games.filter(_in_seat(user, side, filters)).values_list("created_at", "pk")[
            : length + 1
        ]
    }
    ids = [pk for _, pk in sorted(newest, reverse=True)]
    found = Game.objects.select_related("x_player", "o_player").in_bulk(ids[:length])
    return Page(
        [found[pk] for pk in ids if pk in found], ids[length - 1] if len(ids) > length else None
    )


def _matching(filters: Filters) -> Q:
    match = Q(**filters.model_dump(include={"size", "variant"}, exclude_none=True))
    if filters.opponent:
        computer = filters.opponent == "computer"
        match &= ~Q(computer_side="") if computer else Q(opponent=filters.opponent)
    if filters.before:
        last = Subquery(Game.objects.filter(pk=filters.before).values("created_at")[:1])
        match &= Q(created_at__lte=last) & ~Q(created_at=last, pk__gte=filters.before)
    return match


def _in_seat(user: User, side: Side, filters: Filters) -> Q:
    mine, theirs = ("x_player", "o_player") if side == "X" else ("o_player", "x_player")
    match = Q(**{mine: user})
    if filters.against:
        match &= _against(filters.against, theirs)
    if filters.player:
        named = User.objects.named(filters.player).filter(is_active=True).exclude(pk=user.pk)
        match &= Q(**{f"{theirs}__in": named})
    if filters.result == "unfinished":
        match &= Q(ended_at=None)
    elif filters.result == "draw":
        match &= Q(ended_at__isnull=False, winner="", voided=False) & ~Q(reason__in=CALLED_OFF)
    elif filters.result:
        winner = side if filters.result == "win" else other(side)
        match &= Q(winner=winner, voided=False) & ~Q(opponent=Opponent.LOCAL)
    return match


def _against(text: str, seat: str) -> Q:
    part = text.replace("\0", " ").strip().casefold()
    computers = [each for each in COMPUTERS if part in each.value or part in each.label.casefold()]
    person = Q(**{f"{seat}__username__icontains": part, f"{seat}__is_active": True})
    return Q(opponent__in=computers) | Q(person, opponent=Opponent.FRIEND)
