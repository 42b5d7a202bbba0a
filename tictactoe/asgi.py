"""The ASGI application: static files, pages and the API over HTTP, and the sockets."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tictactoe.settings")
django.setup(set_prefix=False)

from channels.routing import URLRouter
from django.urls import re_path

from games import runtime
from games.routing import websocket_urlpatterns
from tictactoe.assets import with_static_files
from tictactoe.handler import LeanHandler
from tictactoe.proxy import Scope, as_the_client_sent_it


async def refuse_socket(scope: Scope, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


pages: Any = with_static_files(LeanHandler())
routes: list[Any] = [*websocket_urlpatterns, re_path("", refuse_socket)]  # type: ignore[arg-type]
sockets: Any = URLRouter(routes)


async def application(scope: Scope, receive: Any, send: Any) -> None:
    runtime.start()  # daphne has no start-up event
    handler = pages if scope["type"] == "http" else sockets
    await handler(as_the_client_sent_it(scope), receive, send)
