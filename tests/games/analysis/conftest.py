from concurrent.futures import Future

import pytest
from asgiref.sync import async_to_sync

from games.infra import scheduler, site_time


@pytest.fixture
def site(transactional_db, monkeypatch):
    """The services, in this process. The search loads when first used, with no warm-up thread."""
    async_to_sync(site_time.beat)()
    warm = Future()
    warm.set_result(None)
    monkeypatch.setattr(scheduler, "_warm", warm)
