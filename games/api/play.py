import asyncio
from collections.abc import Awaitable

from django.http import HttpRequest, HttpResponse
from ninja import Body, Router

from accounts import identity
from accounts.models import User
from games.api.callers import player, viewer
from games.api.replies import or_error, reply
from games.core.present import replay_for, state_for
from games.core.replies import Replay, State
from games.core.schemas import Fork, GameAction, NewGame
from games.core.state import GameState
from games.infra import database
from games.live import presence, rooms
from games.lobby import creating, invites
from games.play import actions, forks, timers

router = Router(tags=["games"])


async def reply_with(service: Awaitable[GameState], user: User) -> HttpResponse:
    # Django cancels a view whose client has gone, which could be between commit and broadcast.
    state = await asyncio.shield(service)
    return await _shown_to(user.pk, state)


async def _shown_to(user_id: int | None, state: GameState) -> HttpResponse:
    """A call about a game counts as being there."""
    await presence.seen(state, user_id)
    return reply(state_for(await timers.note_return(state, user_id), user_id))


@router.post("/games", response=or_error(State))
async def create_game(request: HttpRequest, spec: Body[NewGame]) -> HttpResponse:
    """Start a game against the computer or on one device, or invite a friend to one."""
    spec.rules()  # before a guest is made for it
    user = await player(request)
    return await reply_with(creating.create_game(user=user, spec=spec), user)


@router.get("/games/{game_id}", response=or_error(State))
async def get_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """The state of a game, as the caller may see it."""
    return await _shown_to(await viewer(request), await rooms.load(game_id))


@router.post("/games/{game_id}/join", response=or_error(State))
async def join_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Accept an invite."""
    user = await player(request, game_id)
    return await reply_with(invites.accept(game_id=game_id, user=user), user)


@router.post("/games/{game_id}/actions", response=or_error(State))
async def act(request: HttpRequest, game_id: str, action: Body[GameAction]) -> HttpResponse:
    """Move, undo, resign, offer a draw, and so on."""
    user = await database.read(identity.require_user, request)
    return await reply_with(actions.act(game_id=game_id, user=user, action=action), user)


@router.get("/games/{game_id}/replay", response=or_error(Replay))
async def get_replay(request: HttpRequest, game_id: str) -> HttpResponse:
    """The board after each action. Frame 0 is the start."""
    user_id = await viewer(request)
    return reply(replay_for(await rooms.load(game_id), user_id))


@router.post("/games/{game_id}/fork", response=or_error(State))
async def fork_game(request: HttpRequest, game_id: str, spec: Body[Fork]) -> HttpResponse:
    """Play on from a position of a finished game, in a new game that is not scored."""
    user = await player(request, game_id)
    return await reply_with(forks.fork_game(game_id=game_id, user=user, fork=spec), user)
