from django.http import HttpRequest, HttpResponse
from ninja import Query, Router

from accounts import identity, limits
from games.analysis.positions import MovesQuery
from games.api.callers import player, viewer
from games.api.replies import or_error, reply
from games.engine import Position
from games.infra import database
from games.opponents import learner
from games.opponents.knowledge import Knowledge, knowledge_of
from games.opponents.learner import learner_of

router = Router(tags=["learner"])


@router.get("/learner", response=or_error(Knowledge))
async def get_learner(request: HttpRequest, query: Query[MovesQuery]) -> HttpResponse:
    """Your Learner's record, and its values after these moves."""
    position = query.play_from(Position.start())
    return reply(knowledge_of(await database.read(learner_of, await viewer(request)), position))


@router.post("/learner/train", response=or_error(Knowledge))
async def train_learner(request: HttpRequest, query: Query[MovesQuery]) -> HttpResponse:
    """One round of self-play. Call again until `trained` is 1."""
    position = query.play_from(Position.start())
    user = await player(request)
    await limits.aspend(limits.SMALL_ANALYSIS, user.pk)
    return reply(knowledge_of(await learner.train(user=user), position))


@router.delete("/learner", response=or_error(None, 204))
async def reset_learner(request: HttpRequest) -> HttpResponse:
    """Make your Learner forget everything."""
    await learner.reset(user=await database.read(identity.require_user, request))
    return HttpResponse(status=204)
