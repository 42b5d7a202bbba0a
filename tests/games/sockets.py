"""Sockets to the site in this process, with its background work running."""

import asyncio
from contextlib import asynccontextmanager

from asgiref.sync import sync_to_async
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.test import Client

from games import runtime
from games.core.schemas import NewGame
from games.lobby import creating, invites
from games.routing import websocket_urlpatterns

PATIENCE = 20


class Peer(WebsocketCommunicator):
    async def say(self, type, **fields):
        await self.send_json_to({"type": type, **fields})

    async def hear(self, type, **expected):
        """Skips messages until one has this type and these values."""
        async with asyncio.timeout(PATIENCE):
            while True:
                message = await self.receive_json_from(PATIENCE)
                if message["type"] == "seeking":
                    await self.say("ping")
                if message["type"] == type and expected.items() <= message.items():
                    return message
                assert message["type"] != "error", message

    async def close_code(self):
        while (output := await self.receive_output(PATIENCE))["type"] != "websocket.close":
            pass
        return output["code"]


class Site:
    def __init__(self):
        self.peers = []

    async def log_in(self, user):
        browser = Client()
        await sync_to_async(browser.force_login)(user)
        return browser

    async def open(self, path, user=None, *, browser=None, language="en"):
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost")]
        headers.append((b"accept-language", language.encode()))
        if user or browser:
            cookie = (
                (browser or await self.log_in(user)).cookies[settings.SESSION_COOKIE_NAME].value
            )
            headers.append((b"cookie", f"{settings.SESSION_COOKIE_NAME}={cookie}".encode()))
        peer = Peer(URLRouter(websocket_urlpatterns), path, headers)
        assert (await peer.connect(PATIENCE))[0]
        self.peers.append(peer)
        return peer

    async def watch(self, state, user=None, **options):
        peer = await self.open(f"/ws/games/{state.game.id}/", user, **options)
        peer.first = await peer.hear("state")
        return peer

    async def casual_game(self, x, o, **spec):
        spec = NewGame(opponent="friend", rated=False, **spec)
        invite = await creating.create_game(user=x, spec=spec)
        return await invites.accept(game_id=invite.game.id, user=o)


@asynccontextmanager
async def running_site():
    runtime.start()
    site = Site()
    try:
        yield site
    finally:
        for peer in site.peers:
            if not peer.future.done():
                await peer.disconnect(timeout=PATIENCE)
        await runtime.stop()
