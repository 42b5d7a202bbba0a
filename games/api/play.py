import asyncio
from collections.abc import Awaitable

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse
from ninja import Body, Router

from accounts import identity
from accounts.models import User
from games.api.replies import or_error, reply
from games.core.present import replay_for, state_for
from games.core.schemas import Fork, GameAction, NewGame, Replay, State
from games.core.state import GameState
from games.infra import database
from games.live import presence, rooms
from games.play import actions, forks, start

router = Router(tags=["games"])


async def player(request: HttpRequest, game_id: str | None = None) -> User:
    """The caller. A browser that is nobody yet becomes a guest, unless the game is unknown."""
    if user := await database.read(identity.user_of_request, request):
        return user
    if game_id is not None:
        await rooms.load(game_id)
    return await sync_to_async(identity.ensure_player)(request)


async def viewer(request: HttpRequest) -> int | None:
    user = await database.read(identity.user_of_request, request)
    return user.pk if user else None


async def carry_out(service: Awaitable[GameState], user: User) -> HttpResponse:
    # Django cancels a view whose client has gone, which could be between commit and broadcast.
    state = await asyncio.shield(service)
    await presence.seen(state, user.pk)
    return reply(state_for(state, user.pk))


@router.post("/games", response=or_error(State))
async def create_game(request: HttpRequest, spec: Body[NewGame]) -> HttpResponse:
    """Start a game against the computer or on one device, or invite a friend to one."""
    spec.rules()  # before a guest is made for it
    user = await player(request)
    return await carry_out(start.create_game(user=user, spec=spec), user)


@router.get("/games/{game_id}", response=or_error(State))
async def get_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """The state of a game, as the caller may see it."""
    user_id, state = await viewer(request), await rooms.load(game_id)
    await presence.seen(state, user_id)
    return reply(state_for(state, user_id))


@router.post("/games/{game_id}/join", response=or_error(State))
async def join_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Accept an invite."""
    user = await player(request, game_id)
    return await carry_out(start.join_game(game_id=game_id, user=user), user)


@router.post("/games/{game_id}/actions", response=or_error(State))
async def act(request: HttpRequest, game_id: str, action: Body[GameAction]) -> HttpResponse:
    """Move, undo, resign, offer a draw, and so on."""
    user = await database.read(identity.require_user, request)
    return await carry_out(actions.act(game_id=game_id, user=user, action=action), user)


@router.get("/games/{game_id}/replay", response=or_error(Replay))
async def get_replay(request: HttpRequest, game_id: str) -> HttpResponse:
    """The board after each action. Frame 0 is the start."""
    user_id = await viewer(request)
    return reply(replay_for(await rooms.load(game_id), user_id))


@router.post("/games/{game_id}/fork", response=or_error(State))
async def fork_game(request: HttpRequest, game_id: str, spec: Body[Fork]) -> HttpResponse:
    """Play on from a position of a finished game, in a new game that is not scored."""
    user = await player(request, game_id)
    return await carry_out(forks.fork_game(game_id=game_id, user=user, fork=spec), user)
