from types import SimpleNamespace

import pytest

from accounts import events, limits, services


@pytest.fixture
def guest(db):
    return services.create_guest(address="192.0.2.1")


@pytest.fixture
def heard():
    """The events sent during the test, as (event, *names)."""
    log = []
    names = {
        getattr(events, name): name
        for name in ("guest_merged", "access_revoked", "account_deleted")
    }

    def listen(signal, sender, **users):
        log.append((names[signal], *(user.username for user in users.values())))

    for signal in names:
        signal.connect(listen)
    yield log
    for signal in names:
        signal.disconnect(listen)


@pytest.fixture
def still_clock(monkeypatch):
    """Keeps a test inside one period of every limit. Set `.now` to move on."""
    clock = SimpleNamespace(now=0.0, time=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock
