import pytest
from asgiref.sync import async_to_sync

from games.infra import site_time
from games.models import Pulse


@pytest.fixture
def committed_database(transactional_db):
    """The log writes from a thread of its own, which sees only what is committed."""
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
