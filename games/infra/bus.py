"""News between server processes, over the channel layer.

Each process has one channel, and sends all that is waiting as one message. News can be lost,
so it only ever speeds up what a listener would learn from the database anyway.
"""

import asyncio
import logging
import math
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from channels.layers import BaseChannelLayer, get_channel_layer
from pydantic_core import from_json, to_json

GROUP = "site"
PROCESS = secrets.token_hex(6)
# Every process sends a heartbeat each second. A silence this long means it, or the layer, is gone.
SILENCE = 5.0
# The in-memory layer drops a group's members after a day.
REJOIN_EVERY = 3600

Listener = TypeVar("Listener", bound=Callable[..., Awaitable[None]])

logger = logging.getLogger(__name__)

_listeners: defaultdict[str, list[Callable[..., Awaitable[None]]]] = defaultdict(list)
_outbox: deque[tuple[Any, ...]] = deque(maxlen=10_000)
_has_mail: asyncio.Event | None = None
_heard: dict[str, float] = {}
_hearing_since = 0.0


def on(topic: str) -> Callable[[Listener], Listener]:
    def register(listener: Listener) -> Listener:
        _listeners[topic].append(listener)
        return listener

    return register


async def tell_all(topic: str, *news: Any) -> None:
    await _deliver(topic, *news)
    tell_others(topic, *news)


def tell_others(topic: str, *news: Any) -> None:
    if _has_mail and len(_heard) > 1:
        _outbox.append((topic, *news))
        _has_mail.set()


def heartbeat() -> None:
    """Show that this process is alive, and forget those that have gone quiet."""
    for process, heard in list(_heard.items()):
        if time.monotonic() - heard > SILENCE:
            del _heard[process]
    if _has_mail:
        _has_mail.set()


def peers() -> set[str]:
    return _heard.keys() - {PROCESS}


def hearing_for() -> float:
    """For how many seconds the layer has been working, judged by hearing our own messages."""
    return time.monotonic() - _hearing_since if PROCESS in _heard else 0.0


async def keep_sending() -> None:
    global _has_mail
    _has_mail = asyncio.Event()
    while await _has_mail.wait():
        _has_mail.clear()
        message = {"type": "news", "from": PROCESS, "news": to_json(list(_outbox))}
        _outbox.clear()
        try:
            await asyncio.wait_for(_layer().group_send(GROUP, message), SILENCE)
        except Exception as error:
            logger.warning("The channel layer did not take a message: %r", error)
            await asyncio.sleep(1)


async def keep_listening() -> None:
    """Subscribes afresh whenever even our own heartbeats stop coming back."""
    while True:
        try:
            await _listen(_layer())
        except Exception as error:
            logger.warning("The channel layer is not delivering: %r", error)
            await asyncio.sleep(1)


async def _listen(layer: BaseChannelLayer) -> None:
    global _hearing_since
    channel = await layer.new_channel()
    joined_at = -math.inf
    try:
        while True:
            if time.monotonic() - joined_at > REJOIN_EVERY:
                await layer.group_add(GROUP, channel)
                joined_at = time.monotonic()
            async with asyncio.timeout(SILENCE):
                message = await layer.receive(channel)
            sender = message["from"]
            if sender == PROCESS and sender not in _heard:
                _hearing_since = time.monotonic()
            _heard[sender] = time.monotonic()
            if sender != PROCESS:
                for topic, *news in from_json(message["news"]):
                    await _deliver(topic, *news)
    finally:
        await layer.group_discard(GROUP, channel)


async def _deliver(topic: str, *news: Any) -> None:
    for listener in _listeners[topic]:
        await listener(*news)


def _layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None
    return layer
