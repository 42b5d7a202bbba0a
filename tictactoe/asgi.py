"""The ASGI application: static files, pages and the API over HTTP, and the sockets."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tictactoe.settings")
django.setup(set_prefix=False)

from channels.routing import URLRouter
from django.conf import settings
from django.urls import re_path

from accounts.addresses import Scope, scope_header
from games import runtime
from games.routing import websocket_urlpatterns
from tictactoe.assets import with_static_files
from tictactoe.handler import LeanHandler


async def refuse_socket(scope: Scope, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


def scheme_of(scope: Scope) -> str:
    """This server never speaks TLS, so under an https address a proxy has taken it off.

    Anyone may say that a request was plain HTTP, as all it earns them is a redirect.
    """
    if settings.HTTPS and scope_header(scope, b"x-forwarded-proto").lower() != "http":
        return "https"
    return "http"


pages: Any = with_static_files(LeanHandler())
unknown_socket: Any = re_path("", refuse_socket)  # type: ignore[arg-type]
sockets: Any = URLRouter([*websocket_urlpatterns, unknown_socket])


async def application(scope: Scope, receive: Any, send: Any) -> None:
    runtime.start()  # daphne has no start-up event
    if scope["type"] == "http":
        await pages({**scope, "scheme": scheme_of(scope)}, receive, send)
    else:
        await sockets(scope, receive, send)
