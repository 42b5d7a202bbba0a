"""A form that is sent twice is handled once, and both requests get the same reply.

Each drawing of a form has a CSRF token of its own, so an equal body from the same browser is a
double click or a reload. The browser keeps only the last reply, which must carry the new login.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from asgiref.sync import async_to_sync, iscoroutinefunction, markcoroutinefunction, sync_to_async
from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

KEPT_SECONDS = 60
DONE = {201, 302, 303}  # A form that came back with errors changed nothing, and may be sent again.

Respond = Callable[[HttpRequest], Awaitable[HttpResponse]]


class FormsOnce:
    """Stands outside the session's and the messages' middleware, to see the cookies they set."""

    sync_capable = async_capable = True

    def __init__(self, get_response: Any) -> None:
        self.get_response = get_response
        self.is_async = iscoroutinefunction(get_response)
        if self.is_async:
            markcoroutinefunction(self)

    def __call__(self, request: HttpRequest) -> Any:
        if not _is_form(request):
            return self.get_response(request)
        if self.is_async:
            return _to_the_end(request, self.get_response)
        return async_to_sync(_once)(request, sync_to_async(self.get_response))


def _is_form(request: HttpRequest) -> bool:
    return (
        request.method == "POST"
        and request.content_type == "application/x-www-form-urlencoded"
        and b"csrfmiddlewaretoken=" in request.body
    )


async def _to_the_end(request: HttpRequest, respond: Respond) -> HttpResponse:
    """A second click hangs up on the first request, and Django would drop it half done."""
    work = asyncio.create_task(_once(request, respond))
    try:
        return await asyncio.shield(work)
    except asyncio.CancelledError:
        await work
        raise


async def _once(request: HttpRequest, respond: Respond) -> HttpResponse:
    replies, key = caches["replies"], _key(request, request.COOKIES)
    while not await replies.aadd(f"{key}:busy", True, KEPT_SECONDS):
        await asyncio.sleep(0.05)  # The first may be in another process.
    try:
        response: HttpResponse | None = await replies.aget(key)
        if response is None:
            response = await respond(request)
            if response.status_code in DONE:
                # The repeat may come before this reply's cookies reach the browser, or after.
                new = {name: cookie.value for name, cookie in response.cookies.items()}
                for each in {key, _key(request, request.COOKIES | new)}:
                    await replies.aset(each, response, KEPT_SECONDS)
        return response
    finally:
        await replies.adelete(f"{key}:busy")


def _key(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    names = [settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME]
    sent = [request.headers.get("Origin"), request.get_full_path(), request.body]
    sent += [cookies.get(name, "") for name in names]
    return salted_hmac(__name__, repr(sent), algorithm="sha256").hexdigest()
