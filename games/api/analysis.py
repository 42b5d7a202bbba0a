from collections.abc import AsyncIterator

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from ninja import Body, Query, Router
from pydantic_core import to_json
from typing_extensions import TypedDict

from accounts import identity, limits
from games.analysis import hints, reviews, studies
from games.analysis.positions import PositionQuery, Scene, scene_of
from games.analysis.reports import Report, report_of
from games.analysis.trees import Branch, BranchQuery
from games.analysis.verdicts import Findings
from games.api.callers import viewer
from games.api.replies import or_error, reply
from games.core.present import state_for
from games.core.replies import State
from games.core.schemas import Input
from games.core.wording import translated
from games.infra import database
from games.live import rooms

router = Router(tags=["analysis"])

JSON_LINES = "application/jsonl"
# Neither the gzip middleware nor a proxy may hold a line back.
UNBUFFERED = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}


class HintRequest(Input):
    version: int


class Hint(TypedDict):
    cell: int
    reason: str
    text: str


async def client_of(request: HttpRequest) -> object:
    """Whom the analysis limits count against."""
    return await viewer(request) or identity.client_address(request)


@router.get("/position", response=or_error(Scene))
def get_position(request: HttpRequest, query: Query[PositionQuery]) -> HttpResponse:
    """Check a position, and get its legal moves, its result and its plainest query."""
    return reply(scene_of(query.position()))


@router.get("/analysis", response=or_error(Findings))
async def analyse(request: HttpRequest, query: Query[PositionQuery]) -> HttpResponse:
    """A verdict for each move, after a search of up to a second. `value` is null unless proven."""
    depths = studies.deepen(position=query.position(), client=await client_of(request))
    return reply([findings async for findings in depths][-1])


@router.get(
    "/analysis/live",
    response=or_error(None),
    openapi_extra={"responses": {200: {"content": {JSON_LINES: {}}}}},
)
async def watch(request: HttpRequest, query: Query[PositionQuery]) -> StreamingHttpResponse:
    """As `/analysis`, with one line of JSON for each depth as it ends. The last has `done`."""
    depths = studies.deepen(position=query.position(), client=await client_of(request))
    first = await anext(depths)  # any refusal comes now, while it can still be the status

    async def lines() -> AsyncIterator[bytes]:
        yield to_json(first) + b"\n"
        async for findings in depths:
            yield to_json(findings) + b"\n"

    return StreamingHttpResponse(lines(), content_type=JSON_LINES, headers=UNBUFFERED)


@router.get("/tree", response=or_error(Branch))
async def get_branch(request: HttpRequest, query: Query[BranchQuery]) -> HttpResponse:
    """The first levels of the textbook search's tree. Values are for X; null is infinite."""
    return reply(await studies.grow_branch(query=query, client=await client_of(request)))


@router.post("/games/{game_id}/hint", response=or_error(Hint))
async def hint(request: HttpRequest, game_id: str, asked: Body[HintRequest]) -> HttpResponse:
    """A move and the reason for it. This takes the game off the ladder."""
    user = await database.read(identity.require_user, request)
    await limits.aspend(limits.ANALYSIS, user.pk)
    given = await hints.give_hint(game_id=game_id, user=user, version=asked.version)
    return reply(Hint(cell=given.cell, reason=given.reason, text=translated(given.text)))


@router.post("/games/{game_id}/assist", response=or_error(State))
async def assist(request: HttpRequest, game_id: str) -> HttpResponse:
    """Take a game off the ladder, as opening its thinking panel does."""
    user = await database.read(identity.require_user, request)
    return reply(state_for(await hints.open_panel(game_id=game_id, user=user), user.pk))


@router.post("/games/{game_id}/review", response=or_error(Report))
async def review(request: HttpRequest, game_id: str) -> HttpResponse:
    """Work on the review of a finished game. Call again until `progress` is 1."""
    client, state = await client_of(request), await rooms.load(game_id)
    return reply(report_of(state, await reviews.advance_review(state=state, client=client)))
