from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse
from ninja import Query, Router

from accounts import identity
from games.api.callers import player, viewer
from games.api.replies import or_error, reply
from games.core.present import state_for
from games.core.replies import Challenges, Session, Stakes, State
from games.infra import database
from games.live import rooms
from games.lobby import blocks, invites, listing, terms

router = Router(tags=["finding a game"])


@router.post("/session", response=or_error(Session))
async def start_session(request: HttpRequest) -> Session:
    """Make a browser that is nobody yet a guest, so that it can ask for a quick match."""
    return {"name": (await player(request)).username}


@router.get("/challenges", response=or_error(Challenges))
def list_challenges(request: HttpRequest) -> HttpResponse:
    """The challenges to the caller, and those that are open to anyone."""
    user = identity.user_of_request(request)
    user_id = user.pk if user else None
    incoming = listing.challenges_to(user) if user else []
    return reply(
        {
            "incoming": [state_for(state, user_id) for state in incoming],
            "open": [state_for(state, user_id) for state in listing.open_challenges()],
        }
    )


@router.get("/stakes", response=or_error(Stakes))
def get_stakes(request: HttpRequest, proposal: Query[terms.Proposal]) -> Stakes:
    """Whether an online game would be rated for the caller, as far as its players are known."""
    return terms.stakes_of(proposal, identity.user_of_request(request))


@router.get("/invites/{code}", response=or_error(State))
async def find_invite(request: HttpRequest, code: str) -> HttpResponse:
    """The game that a six-character code invites to."""
    user_id = await viewer(request)
    game = await sync_to_async(invites.game_by_code)(code, identity.client_address(request))
    return reply(state_for(await rooms.load(game.id), user_id))


@router.put("/blocks/{name}", response=or_error(None, 204))
async def block(request: HttpRequest, name: str) -> HttpResponse:
    """Stop a player from challenging you or being paired with you."""
    await blocks.block(user=await database.read(identity.require_user, request), name=name)
    return HttpResponse(status=204)


@router.delete("/blocks/{name}", response=or_error(None, 204))
async def unblock(request: HttpRequest, name: str) -> HttpResponse:
    """Lift a block."""
    await blocks.unblock(user=await database.read(identity.require_user, request), name=name)
    return HttpResponse(status=204)
