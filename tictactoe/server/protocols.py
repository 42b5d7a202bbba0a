"""Bounds on what one connection can make the server hold. daphne sets none of these."""

import json
import socket
import time
from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel

MAX_MESSAGE_BYTES = 4096
MAX_UNHANDLED_MESSAGES = 1000
MAX_UNSENT_BYTES = 256 * 1024
LINGER_SECONDS = 2
PING_SECONDS = 10
PROGRAM_PONG_SECONDS = 120
TEXT, BINARY = 1, 2


class BoundedHTTP(HTTPChannel):
    """Refuses a large body as it arrives. Twisted would store all of it first."""

    body_bytes = 0
    refused = False

    def allHeadersReceived(self) -> None:
        self.body_bytes = 0
        if (self.length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.refuse()
        else:
            super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None and not self.refused:  # chunks, of no stated length
            self.body_bytes += len(data)
            if self.body_bytes > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                self.refuse()
        if not self.refused:
            super().rawDataReceived(data)

    def refuse(self) -> None:
        self.refused = True
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
        message = f"A request's body can be at most {limit} KB."
        body = json.dumps({"type": "error", "code": "too_large", "message": message})
        self.transport.write(
            "HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}".encode()
        )
        # Closing at once would reset a client that is still sending, before it reads the reply.
        self.callLater(LINGER_SECONDS, self.transport.abortConnection)


class DropWhenFull:
    """Twisted asks a connection's producer to pause once more than `bufferSize` is unsent."""

    def __init__(self, transport: Any) -> None:
        self.pauseProducing = transport.abortConnection

    def resumeProducing(self) -> None:
        pass

    def stopProducing(self) -> None:
        pass


class BoundedSocket(WebSocketProtocol):
    """Drops a peer that sends faster than we handle, or reads slower than we send."""

    def onOpen(self) -> None:
        self.transport.unregisterProducer()  # frees the HTTP request that was upgraded
        self.transport.bufferSize = MAX_UNSENT_BYTES
        self.transport.registerProducer(DropWhenFull(self.transport), streaming=True)
        # Left to itself, the kernel would hold megabytes for a peer that does not read.
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
        if "authorization" in self.http_headers:
            # A browser answers a ping at once. A program may be thinking, and not reading.
            self.autoPingTimeout = PROGRAM_PONG_SECONDS

    def check_timeouts(self) -> None:
        """daphne starts a timer with each ping, and a pong cancels only the newest.

        So while one runs, ping without another. That still keeps a proxy from hanging up.
        """
        if self.autoPingTimeoutCall and time.time() - self.last_ping > PING_SECONDS - 1:
            self.sendPing()
            self.last_ping: float = time.time()
        super().check_timeouts()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() < MAX_UNHANDLED_MESSAGES:
            super().onMessage(payload, isBinary)
        elif self.state == self.STATE_OPEN:
            self.sendClose(code=4429)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        # Not `sendMessage`, which would hold what we send to the limit on what we receive.
        if self.state == self.STATE_OPEN:
            payload = content.encode() if isinstance(content, str) else content
            self.sendFrame(opcode=BINARY if binary else TEXT, payload=payload)
