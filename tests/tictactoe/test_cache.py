from dataclasses import replace

import pytest

from accounts import limits
from tests.accounts.steps import log_in, who
from tests.server import free_port


def test_limits_are_counted_in_the_process_while_redis_is_down(
    client, alice, settings, monkeypatch
):
    pytest.importorskip("redis")
    down = {
        "BACKEND": "tictactoe.cache.RedisOrMemory",
        "LOCATION": f"redis://127.0.0.1:{free_port()}",
    }
    settings.CACHES = {
        name: down | {"MEMORY": {"LOCATION": f"without redis: {name}"}} for name in settings.CACHES
    }
    monkeypatch.setattr(limits, "NEW_GUESTS", replace(limits.NEW_GUESTS, most=1))
    assert [client.post("/api/v1/guests").status_code for _ in range(2)] == [200, 429]
    assert [log_in(client, "bob").status_code for _ in range(11)] == [200] * 10 + [429]
    log_in(client, "alice")
    assert who(client) == "alice"
