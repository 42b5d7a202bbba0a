import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.steps import log_in, sign_up

pytestmark = pytest.mark.django_db


def choose(client, **changes):
    return client.patch("/api/v1/preferences", changes, "application/json")


def chosen(client, *names):
    preferences = client.get("/api/v1/preferences").json()
    return [preferences[name] for name in names]


def test_a_visitors_choices_are_in_the_next_page_and_make_no_guest(client):
    choose(client, theme="dark")
    choose(client, x_colour="#AA00FF")
    page = client.get("/accounts/settings/").text
    assert 'data-theme="dark"' in page
    assert "/colours.css?x=%23aa00ff&amp;o=" in page
    assert not User.objects.exists()


def test_they_move_to_a_new_account_and_follow_it(client):
    choose(client, theme="dark")
    sign_up(client, "dana")
    choose(client, muted=True)
    phone = Client()
    choose(phone, theme="light", board_style="neon")
    log_in(phone, "dana")
    assert chosen(phone, "theme", "muted", "board_style") == ["dark", True, "tiles"]


@pytest.mark.parametrize(
    "bad", [{"theme": "pink"}, {"muted": 1}, {"x_colour": "red;}"}, {"size": 3}, {"theme": None}]
)
def test_a_bad_choice_changes_nothing(client, alice, bad):
    client.force_login(alice)
    reply = choose(client, confirm_moves=True, **bad)
    assert (reply.status_code // 100, reply.json()["type"]) == (4, "error")
    assert User.objects.get().preferences == {}


@pytest.mark.parametrize("cookie", ["", "%", "[]", "%7B%22theme%22:%22%3Cb%3E%22%7D"])
def test_a_broken_cookie_gives_the_defaults(client, cookie):
    client.cookies["preferences"] = cookie
    assert chosen(client, "theme") == ["system"]


@pytest.mark.parametrize("colour", ["red", "#fff", "#aabbcc\n", "#aabbcc}*{color:red"])
def test_the_colour_stylesheet_takes_only_colours(client, colour):
    assert client.get("/colours.css", {"o": colour}).status_code == 400
