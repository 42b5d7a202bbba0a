"""Requests that schemathesis draws from the OpenAPI schema, valid and not."""

import pytest
import schemathesis
from django.apps import apps
from django.core.wsgi import get_wsgi_application
from hypothesis import Phase, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from accounts.services import create_token
from games.api import api
from games.models import Pulse

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume"),
]

schema = schemathesis.openapi.from_dict(api.get_openapi_schema(path_prefix="/api/v1/"))
schema.app = get_wsgi_application()
OPERATIONS = [found.ok() for found in schema.get_all_operations()]


def everything_stored():
    models = {*apps.all_models["accounts"].values(), *apps.all_models["games"].values()}
    models.remove(Pulse)  # the site's own heartbeat
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def requests_to(operation):
    return st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_breaks_the_server_and_a_refused_one_changes_nothing(
    operation, client, alice, bob, settings
):
    settings.RATE_LIMITS = False
    settings.ALLOWED_HOSTS = ["*"]
    headers = {"Authorization": f"Bearer {create_token(user=alice, name='fuzz')}"}
    game = client.post("/api/v1/games", {"opponent": "local"}, "application/json", headers=headers)
    real = {"game_id": game.json()["id"], "name": bob.username}

    @given(case=requests_to(operation), on_real_objects=st.booleans())
    @hypothesis_settings(max_examples=15, phases=[Phase.generate])
    def check(case, on_real_objects):
        if on_real_objects:
            case.path_parameters = {
                name: real.get(name, value) for name, value in case.path_parameters.items()
            }
        before = everything_stored()
        reply = case.call(headers=headers)
        case.validate_response(reply, checks=[not_a_server_error])
        if reply.status_code >= 400:
            assert everything_stored() == before

    check()
