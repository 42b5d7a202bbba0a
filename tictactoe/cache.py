"""A cache in Redis that carries on in this process's memory while Redis is down."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5  # A Redis that hangs costs each try its whole timeout.

_down_until: dict[str, float] = {}


def _or_in_memory(name: str) -> Callable[..., Any]:
    def method(self: "RedisOrMemory", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= _down_until.get(self.url, 0):
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                logger.warning("Redis failed, so this process keeps its own cache: %s", error)
                _down_until[self.url] = time.monotonic() + RETRY_SECONDS
        return getattr(self.memory, name)(*args, **kwargs)

    return method


class RedisOrMemory(RedisCache):
    """Its `MEMORY` setting holds those of the cache that stands in."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self.url = server
        self.memory = LocMemCache(params["MEMORY"]["LOCATION"], params["MEMORY"])

    add = _or_in_memory("add")
    get = _or_in_memory("get")
    set = _or_in_memory("set")
    incr = _or_in_memory("incr")
    delete = _or_in_memory("delete")
