"""The channel layer of a site that runs as one process.

Channels' own in-memory layer sweeps every channel on every call, drops messages past 100,
and forgets a group after a day.
"""

import asyncio
from typing import Any
from uuid import uuid4

Message = dict[str, Any]


class LocalLayer:
    """Hands each message on as it is, so a receiver must not change it.

    As with Redis pub/sub, a channel lasts until a `receive` on it is cancelled.
    """

    def __init__(self) -> None:
        self.channels: dict[str, tuple[asyncio.AbstractEventLoop, asyncio.Queue[Message]]] = {}
        self.groups: dict[str, set[str]] = {}

    async def new_channel(self) -> str:
        channel = uuid4().hex
        self.channels[channel] = asyncio.get_running_loop(), asyncio.Queue()
        return channel

    async def receive(self, channel: str) -> Message:
        _, queue = self.channels[channel]
        try:
            return await queue.get()
        except asyncio.CancelledError:
            del self.channels[channel]
            raise

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, set())
        members.discard(channel)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in tuple(self.groups.get(group, ())):
            if channel not in self.channels:
                continue
            loop, queue = self.channels[channel]
            if loop is asyncio.get_running_loop():
                queue.put_nowait(message)
            else:
                loop.call_soon_threadsafe(queue.put_nowait, message)
