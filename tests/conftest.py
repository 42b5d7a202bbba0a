import inspect

import pytest
from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from django.core.cache import caches
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from games.infra.database import close_connections
from tests import cast
from tests.made_up import language
from tests.server import Server

pytest_plugins = ["tests.chromium"]

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test on a new loop, with its sync_to_async calls on this thread."""
    test = pyfuncitem.obj
    if inspect.iscoroutinefunction(test):
        pyfuncitem.obj = async_to_sync(test)
    try:
        return (yield)
    finally:
        pyfuncitem.obj = test


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    yield
    close_connections()  # or the test database cannot be dropped


@pytest.fixture(autouse=True)
def fresh_cache_and_layer():
    for cache in caches.all():
        cache.clear()
    channel_layers.backends.clear()


@pytest.fixture
def alice(db):
    return cast.make_user("alice")


@pytest.fixture
def bob(db):
    return cast.make_user("bob")


@pytest.fixture
def carol(db):
    return cast.make_user("carol")


@pytest.fixture
def admin(db):
    return cast.make_admin()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One running site for all tests, with the cast signed up and rate limits off."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running.add_cast()


@pytest.fixture
def new_server(tmp_path):
    """Makes empty sites, not yet started, for a test that needs one to itself."""
    made = []

    def make(**options):
        made.append(Server(tmp_path / f"server-{len(made)}", **options))
        return made[-1]

    yield make
    for each in made:
        each.kill()


@pytest.fixture(scope="session")
def made_up_locale(tmp_path_factory):
    return language.build(tmp_path_factory.mktemp("locale"))
