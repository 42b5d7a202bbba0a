import json
from datetime import datetime, timedelta, timezone
from urllib.parse import quote

import pytest
from django.template import Context, Template
from django.template.loader import render_to_string
from django.test import Client
from django.utils.html import escape

from accounts.models import User
from games.engine import VARIANTS
from games.models import Game

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def invite(alice):
    host = Client()
    host.force_login(alice)
    return host.post("/api/v1/games", {"opponent": "friend"}, "application/json").json()


def test_looking_at_pages_makes_no_guest_and_seats_nobody(client, invite):
    for path in ("/", "/lobby/", f"/games/{invite['id']}/"):
        assert client.get(path).status_code == 200
    assert User.objects.count() == 1
    assert Game.objects.get().status == "waiting"


@pytest.mark.parametrize(
    ("cookie", "title"),
    [
        ('{"variant": "decay", "size": 4, "level": "easy"}', "Decay 4×4"),
        ('{"variant": "portal", "size": 2}', "Classic 3×3"),
        ("not json", "Classic 3×3"),
    ],
)
def test_home_starts_from_the_remembered_rules_if_they_are_valid(client, cookie, title):
    client.cookies["setup"] = quote(cookie)
    assert f">{title}</h1>" in client.get("/").text


@pytest.mark.parametrize("variant", VARIANTS)
def test_rules_are_described_without_a_seed(client, variant):
    reply = client.get("/api/v1/rules", {"setup": json.dumps({"variant": variant})})
    rules = reply.json()
    assert len(rules["start"]["board"]) == rules["setup"]["size"] ** 2
    assert all(rules["opponents"].values())
    assert "seed" not in reply.text


@pytest.mark.parametrize("size", [2, 4])
def test_the_form_says_where_x_wins_by_force(client, size):
    rules = client.get("/api/v1/rules", {"setup": json.dumps({"size": size})}).json()
    assert "X wins by force" in rules["about"]
    assert not rules["rated"]


@pytest.mark.parametrize("setup", ['{"variant": "portal", "size": 3}', '{"size": "3"}', "["])
def test_bad_rules_get_an_error(client, setup):
    reply = client.get("/api/v1/rules", {"setup": setup})
    assert (reply.status_code, reply.json()["type"]) == (400, "error")


def test_the_rules_page_has_every_variant_and_the_draws(client):
    page = client.get("/rules/").text
    for name, variant in VARIANTS.items():
        assert f'id="{name}"' in page
        assert variant.summary in page
    for rule in ("counts for nobody", "neither side can still make a line", "clock runs out"):
        assert rule in page


def test_the_link_preview_names_the_host_at_an_address_others_can_reach(client, invite, settings):
    settings.NETWORK_HOST = "192.168.1.5:8000"
    page = client.get(f"/games/{invite['id']}/", headers={"host": "localhost:8000"}).text
    assert '<meta property="og:title" content="alice invites you to play">' in page
    assert f'content="http://192.168.1.5:8000/games/{invite["id"]}/"' in page
    assert invite["invite"]["code"] not in page


def test_the_qr_code_is_a_picture(client, invite):
    reply = client.get(f"/games/{invite['id']}/qr.svg")
    assert reply["Content-Type"] == "image/svg+xml"
    assert b"<path" in reply.content


def test_a_code_leads_to_its_game_and_a_wrong_one_says_so(client, invite):
    reply = client.get("/join/", {"code": f" {invite['invite']['code'].lower()} "})
    assert reply.url == f"/games/{invite['id']}/"
    wrong = client.get("/join/", {"code": "<b>000"})
    assert wrong.status_code == 404
    assert "No open invite has that code" in wrong.text
    assert "<b>" not in wrong.text


@pytest.mark.parametrize("path", ["/games/nosuchgame/", "/games/%00/", "/games/nosuchgame/qr.svg"])
def test_an_unknown_game_gets_the_sites_own_404(client, path):
    reply = client.get(path)
    assert reply.status_code == 404
    assert "off the board" in reply.text


def test_a_form_without_its_token_gets_the_sites_own_page():
    reply = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert reply.status_code == 403
    assert "That form has expired" in reply.text


@pytest.mark.parametrize("status", [400, 403, 429, 500])
def test_error_pages_need_no_request(status):
    assert f"(error {status})" in render_to_string(f"{status}.html")


def draw(tag, **context):
    return Template("{% load ui %}" + tag).render(Context(context))


def test_a_small_board_draws_its_marks_and_its_line():
    picture = draw("{% mini_board 'XXXOO.#..' line=line label=label %}", line=[0, 1, 2], label="<")
    counts = [picture.count(part) for part in ("#mark-x", "#mark-o", "tile won", "tile dead")]
    assert counts == [3, 2, 3, 1]
    assert 'aria-label="&lt;"' in picture


def test_a_time_is_sent_in_utc():
    noon = datetime(2027, 1, 2, 12, tzinfo=timezone(timedelta(hours=2)))
    assert 'datetime="2027-01-02T10:00:00+00:00"' in draw("{% local_time noon %}", noon=noon)


def test_the_home_page_explains_each_mode(client, db):
    page = client.get("/").text
    assert [kind.name for kind in VARIANTS.values() if escape(kind.summary) not in page] == []
