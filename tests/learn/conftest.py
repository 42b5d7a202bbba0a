from concurrent.futures import Future

import pytest
from asgiref.sync import async_to_sync

from games import site_time, thinking


@pytest.fixture
def site(transactional_db, monkeypatch):
    """The services, in this process. The search loads when first used, with no warm-up thread."""
    async_to_sync(site_time.beat)()
    warm = Future()
    warm.set_result(None)
    monkeypatch.setattr(thinking, "_warm", warm)
