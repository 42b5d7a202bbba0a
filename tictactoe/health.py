"""/healthz: 200 when the database, the channel layer and the search all work, else 503."""

import asyncio
import logging
from collections.abc import Awaitable
from uuid import uuid4

from channels.layers import get_channel_layer
from django.contrib.auth import get_user_model
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from games.infra import scheduler, site_time

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 3


@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    report = {
        "database": await verdict("database", get_user_model().objects.aexists()),
        "writing": await verdict("writing to the database", site_time.beat()),
        "search": await verdict("search", scheduler.check()),
        "layer": await verdict("channel layer", echo_through_layer()),
    }
    return JsonResponse(report, status=503 if "failing" in report.values() else 200)


async def verdict(part: str, probe: Awaitable[object]) -> str:
    try:
        await asyncio.wait_for(probe, PATIENCE_SECONDS)
    except Exception as error:
        logger.error("Health: %s is failing: %r", part, error)
        return "failing"
    return "ok"


async def echo_through_layer() -> None:
    layer = get_channel_layer()
    assert layer is not None
    group, channel = f"health.{uuid4().hex}", await layer.new_channel()
    heard = asyncio.Event()

    async def listen() -> None:
        while True:
            await layer.receive(channel)
            heard.set()

    listener = asyncio.create_task(listen())
    try:
        await layer.group_add(group, channel)
        while not heard.is_set():  # Redis may see a message before the subscription
            await layer.group_send(group, {"type": "health"})
            await asyncio.sleep(0.005)
    finally:
        listener.cancel()  # which closes the channel
        await layer.group_discard(group, channel)
