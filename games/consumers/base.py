"""What every socket has: an identity, limits, and errors that leave it open."""

import logging
import time
from contextlib import suppress
from typing import Any, ClassVar

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from pydantic import TypeAdapter

from accounts import identity, limits
from accounts.models import User
from games.core.replies import SERVER_FAULT, GameReply, LobbyReply, error_of
from games.core.schemas import parse
from games.infra import database, write_queue
from games.live import watchers
from tictactoe.refusal import Refusal

logger = logging.getLogger(__name__)


class Socket(AsyncWebsocketConsumer):
    """It has no channel of its own: the process listens for all its sockets, in `infra.bus`."""

    messages: ClassVar[TypeAdapter[Any]]

    user: User | None = None
    user_id: int | None = None
    address = ""
    language = settings.LANGUAGE_CODE
    is_open = False
    second = 0
    messages_this_second = 0

    async def opened(self) -> None:
        raise NotImplementedError

    async def handle(self, message: Any) -> None:
        raise NotImplementedError

    async def left(self) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """The stock loop starts a task and changes thread for each message, which we can spare."""
        self.scope, self.base_send = scope, send
        try:
            while (event := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(event))(event)
        finally:  # after an exception or a cancellation too
            self.is_open = False
            watchers.remove(self)
            await self.left()

    async def connect(self) -> None:
        try:
            self.user = await database.read(identity.user_of_socket, self.scope)
        except Refusal:
            await self.close()  # during the handshake, this is a 403
            return
        self.user_id = self.user.pk if self.user else None
        self.address = identity.client_address(self.scope)
        self.language = identity.language_of_socket(self.scope)
        await self.accept()
        self.is_open = True
        try:
            watchers.add(self)
            await self.opened()
        except Refusal as refusal:
            await self.hang_up(refusal)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        try:
            self.count_message()
        except Refusal as refusal:
            await self.hang_up(refusal)
            return
        try:
            await self.handle_with_access(parse(self.messages, text_data))
        except Refusal as refusal:
            await self.refuse(refusal)
        except Exception:
            logger.exception("A socket message could not be handled")
            await self.refuse(SERVER_FAULT)

    async def handle_with_access(self, message: Any) -> None:
        try:
            await self.handle(message)
        except write_queue.AccessChanged:
            await self.check_access()
            if self.is_open:  # it was another device that logged out
                await self.handle(message)

    async def check_access(self) -> None:
        with suppress(Refusal):
            user = await database.read(identity.user_of_socket, self.scope)
            if user and user.pk == self.user_id:
                self.user = user
                return
        await self.hang_up(write_queue.AccessChanged())

    def count_message(self) -> None:
        second = int(time.monotonic())
        if second != self.second:
            self.second, self.messages_this_second = second, 0
        limits.check_count(limits.MESSAGES_PER_SECOND, self.messages_this_second)
        self.messages_this_second += 1

    async def reply(self, message: GameReply | LobbyReply) -> None:
        await self.send(watchers.encode(message))

    async def refuse(self, refusal: Refusal) -> None:
        with translation.override(self.language):
            error = error_of(refusal)
        await self.reply(error)

    async def hang_up(self, refusal: Refusal) -> None:
        """The close code is 4000 plus the HTTP status."""
        if self.is_open:
            self.is_open = False
            await self.refuse(refusal)
            await self.close(4000 + refusal.status)
