from concurrent.futures import Future

import pytest
from asgiref.sync import async_to_sync

from games.infra import scheduler, site_time
from games.models import Pulse


@pytest.fixture
def committed_database(transactional_db):
    """The write queue writes from a thread of its own, which sees only what is committed."""
    async_to_sync(site_time.beat)()


@pytest.fixture
def later():
    """Moves site time on."""

    def skip(seconds):
        pulse = Pulse.objects.get()
        pulse.downtime -= seconds
        pulse.save(update_fields=["downtime"])
        async_to_sync(site_time.beat)()

    return skip


@pytest.fixture
def search_on_demand(committed_database, monkeypatch):
    """The search loads when first used, with no warm-up thread."""
    warm = Future()
    warm.set_result(None)
    monkeypatch.setattr(scheduler, "_warm", warm)


@pytest.fixture
def post(client, alice):
    client.force_login(alice)
    return lambda path, **body: client.post(f"/api/v1{path}", body, "application/json").json()
