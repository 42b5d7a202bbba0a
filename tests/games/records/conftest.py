import pytest

from accounts.services import create_guest


@pytest.fixture
def guest(db):
    return create_guest(address="127.0.0.1")
