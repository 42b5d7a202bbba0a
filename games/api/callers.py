"""Who is calling, for the operations that run on the event loop."""

from asgiref.sync import sync_to_async
from django.http import HttpRequest

from accounts import identity
from accounts.models import User
from games.infra import database
from games.live import rooms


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
