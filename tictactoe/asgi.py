"""The ASGI application: static files, pages and the API over HTTP, and the sockets."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tictactoe.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler
from django.urls import re_path

from games import runtime
from games.routing import websocket_urlpatterns
from tictactoe.assets import with_static_files
from tictactoe.proxy import Scope, as_the_client_sent_it


async def refuse_socket(scope: Scope, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


sockets: list[Any] = [*websocket_urlpatterns, re_path("", refuse_socket)]  # type: ignore[arg-type]
router: Any = ProtocolTypeRouter(
    {"http": with_static_files(ASGIHandler()), "websocket": URLRouter(sockets)}
)


async def application(scope: Scope, receive: Any, send: Any) -> None:
    runtime.start()  # daphne has no start-up event
    await router(as_the_client_sent_it(scope), receive, send)
