"""The site's handler answers as Django's own does. Django's test client goes through neither."""

import re

import pytest
from channels.testing import HttpCommunicator
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import connection
from django.test import Client

from tests.cast import PASSWORD
from tictactoe.handler import LeanHandler

CSRF = "a" * 32
LOGIN = f"login=alice&password={PASSWORD}&csrfmiddlewaretoken={CSRF}"
# These differ from one reply to the next.
RANDOM = re.compile(
    rb"[A-Za-z0-9]{64}|(?<=sessionid_\w{8}=)\w+|(?<=browser_\w{8}=)[^;]+|(?<=expires=)[^;]+"
)


@pytest.fixture
def handlers(transactional_db, monkeypatch):
    monkeypatch.setattr(request_started, "receivers", list(request_started.receivers))
    lean = LeanHandler()
    yield lean, ASGIHandler()
    for thread in lean.requests_on:
        thread.submit(lambda: connection.close()).result()


@pytest.fixture
def cookies(alice):
    browser = Client()
    browser.force_login(alice)
    session = browser.cookies[settings.SESSION_COOKIE_NAME].value
    return {"visitor": f"csrftoken={CSRF}", "alice": f"csrftoken={CSRF}; sessionid={session}"}


async def answer(handler, method, path, body, headers):
    headers = [(name.encode(), value.encode()) for name, value in headers.items()]
    client = HttpCommunicator(handler, method, path, body.encode(), headers)
    reply = await client.get_response(20)
    await client.wait(20)
    names = {name: RANDOM.sub(b"", value) for name, value in reply["headers"] if name != b"Expires"}
    return reply["status"], names, RANDOM.sub(b"", reply["body"])


@pytest.mark.parametrize(
    ("who", "method", "path", "body", "headers", "status"),
    [
        ("visitor", "GET", "/", "", {}, 200),
        ("alice", "GET", "/history/", "", {"accept-language": "fi"}, 200),
        ("visitor", "GET", "/lobby", "", {}, 301),
        ("alice", "GET", "/nowhere/", "", {}, 404),
        ("alice", "GET", "/history/?size=big", "", {}, 400),
        ("visitor", "GET", "/", "", {"host": "stranger.example"}, 400),
        ("alice", "GET", "/admin/login/", "", {}, 403),
        ("visitor", "GET", "/accounts/login/", "", {}, 200),
        ("visitor", "POST", "/accounts/login/", LOGIN, {}, 302),
        ("alice", "POST", "/accounts/logout/", "", {}, 403),
        ("alice", "GET", "/api/v1/history", "", {}, 200),
        ("alice", "POST", "/api/v1/session", "", {}, 403),
        ("alice", "POST", "/api/v1/session", "", {"x-csrftoken": CSRF}, 200),
        ("visitor", "GET", "/api/v1/games/nothing", "", {}, 404),
        ("visitor", "PUT", "/api/v1/games", "", {}, 405),
    ],
)
async def test_it_answers_as_djangos_does(
    handlers, cookies, who, method, path, body, headers, status
):
    usual = {"host": "localhost", "content-type": "application/x-www-form-urlencoded"}
    headers = usual | {"cookie": cookies[who]} | headers
    lean, stock = [await answer(each, method, path, body, headers) for each in handlers]
    assert lean == stock
    assert lean[0] == status
