"""Django's ASGI handler, with fewer changes of thread.

The stock one gives each request a new thread and a new database connection, and goes to that
thread and back for every middleware hook. For a small page that is most of the work.
"""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.cache import caches
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import response_for_exception
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpRequest
from django.urls import get_resolver
from django.utils.deprecation import MiddlewareMixin
from django.utils.module_loading import import_string

THREADS = 8

Respond = Callable[[HttpRequest], Awaitable[Any]]


class LeanHandler(ASGIHandler):
    def __init__(self) -> None:
        super().__init__()
        _ = get_resolver().url_patterns  # import the views now, not during the first request
        caches.all()  # requests inherit these, where each would open its own Redis connection
        # A thread keeps its connection, which is checked as each request finishes. Once is enough.
        request_started.disconnect(close_old_connections)
        request_started.disconnect(reset_queries)
        self.requests_on = {ThreadPoolExecutor(1, "http"): 0 for _ in range(THREADS)}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = min(self.requests_on, key=self.requests_on.__getitem__)
        self.requests_on[thread] += 1
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self.handle(scope, receive, send)
        finally:
            self.requests_on[thread] -= 1

    def load_middleware(self, is_async: bool = True) -> None:
        self._view_middleware: list[Callable[..., Awaitable[Any]]] = []
        self._exception_middleware: list[Callable[..., Any]] = []
        self._template_response_middleware: list[Callable[..., Awaitable[Any]]] = []
        chain = with_error_pages(self._get_response_async)  # type: ignore[attr-defined]
        for path in reversed(settings.MIDDLEWARE):
            middleware = import_string(path)(chain)
            if hook := getattr(middleware, "process_view", None):
                self._view_middleware.insert(0, partial(check_view, hook))
            if hook := getattr(middleware, "process_exception", None):
                self._exception_middleware.append(hook)
            if hook := getattr(middleware, "process_template_response", None):
                self._template_response_middleware.append(sync_to_async(hook))
            if isinstance(middleware, MiddlewareMixin):
                middleware = partial(run_on_the_loop, middleware)
            chain = with_error_pages(middleware)
        self._middleware_chain = chain


def with_error_pages(respond: Respond) -> Respond:
    """Django's version draws them on another thread, whose connection nothing would look after."""

    async def guarded(request: HttpRequest) -> Any:
        try:
            return await respond(request)
        except Exception as error:
            return await sync_to_async(response_for_exception)(request, error)

    return guarded


async def run_on_the_loop(middleware: Any, request: HttpRequest) -> Any:
    """Of the site's hooks, only saving a session does I/O. Django refuses a query in any other."""
    response = None
    if hasattr(middleware, "process_request"):
        response = middleware.process_request(request)
    response = response or await middleware.get_response(request)
    if isinstance(middleware, SessionMiddleware) and request.session.modified:
        return await sync_to_async(middleware.process_response)(request, response)
    if hasattr(middleware, "process_response"):
        return middleware.process_response(request, response)
    return response


async def check_view(hook: Callable[..., Any], request: HttpRequest, view: Any, *rest: Any) -> Any:
    """The CSRF check needs a thread only where it can fail, since its error page may query."""
    if request.method == "GET" or getattr(view, "csrf_exempt", False):
        return hook(request, view, *rest)
    return await sync_to_async(hook)(request, view, *rest)
