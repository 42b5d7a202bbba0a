"""daphne, with this site's limits and an orderly start and stop."""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop
from twisted.internet.defer import Deferred
from twisted.logger import LogLevel, eventAsText, globalLogPublisher

from games import runtime
from tictactoe.asgi import application
from tictactoe.server.protocols import MAX_MESSAGE_BYTES, PING_SECONDS, BoundedHTTP, BoundedSocket

LISTEN_BACKLOG = 2048
IDLE_HTTP_SECONDS = 75
STOP_SECONDS = 5
WANTED_OPEN_FILES = 65536


class SiteServer(Server):
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={LISTEN_BACKLOG}"],
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_MESSAGE_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=10,
            application_close_timeout=60,  # a request may queue behind others to clean up
            ready_callable=self.prepare,
        )
        self.on_listening = on_listening
        self.failure = ""

    def listen_success(self, port: Any) -> None:
        self.port = port

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def prepare(self) -> None:
        """Runs once the port is bound, and before the first connection is accepted."""
        self.http_factory.protocol = BoundedHTTP
        self.http_factory.timeOut = IDLE_HTTP_SECONDS
        self.http_factory.log = lambda request: None  # Twisted formats a line that nobody reads
        self.ws_factory.protocol = BoundedSocket
        globalLogPublisher.addObserver(log_crash)
        logging.captureWarnings(True)  # Twisted has taken them, for a log that daphne discards
        allow_many_sockets()
        collect_garbage_less()
        twisted_loop.call_soon(runtime.start)
        self.on_listening(self.port.getHost().port)

    def kill_all_applications(self) -> Deferred[None]:
        """daphne calls this on SIGTERM and Ctrl-C, and stops when it is done."""
        return Deferred.fromFuture(twisted_loop.create_task(self.wind_down()))

    async def wind_down(self) -> None:
        self.port.stopListening()
        await self.wait_for(WebRequest)
        await runtime.stop()
        await self.wait_for(BoundedSocket)

    async def wait_for(self, kind: type) -> None:
        tasks = [
            details["application_instance"]
            for protocol, details in self.connections.items()
            if isinstance(protocol, kind) and "application_instance" in details
        ]
        if tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)


def log_crash(event: dict[str, Any]) -> None:
    """daphne discards Twisted's log, and with it any exception raised below the application."""
    if event["log_level"] is LogLevel.critical:
        logging.getLogger("twisted").error(eventAsText(event, includeTimestamp=False))


def allow_many_sockets() -> None:
    """A process that runs out of file descriptors cannot open its database either."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError):  # macOS may allow fewer than it reports
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def collect_garbage_less() -> None:
    """With thousands of sockets open, each full collection stalls every game.

    But daphne leaves cycles behind each connection, so they cannot be put off for long.
    """
    gc.freeze()
    gc.set_threshold(20_000, 2, 7)
