from dataclasses import replace
from pathlib import Path

import pytest
from django.test import Client

from accounts import cookies, limits
from accounts.models import User
from accounts.views.entrance import Login, Signup
from games.core.replies import error_of
from tests.accounts.steps import change_password, log_in, sign_up, who
from tictactoe.refusal import Refusal

TWO_A_MINUTE = limits.Limit("test", 2, "Slow down.", 60)

pytestmark = pytest.mark.usefixtures("still_clock")


def test_a_rate_is_counted_for_each_key_and_period(still_clock):
    for _ in range(2):
        limits.check(TWO_A_MINUTE, "a")
        limits.spend(TWO_A_MINUTE, "a")
    for refused in (limits.check, limits.spend):
        with pytest.raises(Refusal, match="Slow down") as caught:
            refused(TWO_A_MINUTE, "a")
        assert caught.value.status == 429
    limits.spend(TWO_A_MINUTE, "b")
    still_clock.now += 60
    limits.spend(TWO_A_MINUTE, "a")


def test_the_switch_lifts_rates_and_counts(settings):
    with pytest.raises(Refusal):
        limits.check_count(TWO_A_MINUTE, 2)
    settings.RATE_LIMITS = False
    limits.check_count(TWO_A_MINUTE, 2)
    for _ in range(3):
        limits.spend(TWO_A_MINUTE, "a")


def test_new_guests_are_limited_by_address(db, client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GUESTS", replace(limits.NEW_GUESTS, most=1))
    client.post("/api/v1/guests")
    refused = client.post("/api/v1/guests", headers={"x-forwarded-for": "192.0.2.9"})
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert User.objects.count() == 1
    assert client.post("/api/v1/guests", REMOTE_ADDR="192.0.2.9").status_code == 200


@pytest.mark.parametrize(("view", "enter"), [(Signup, sign_up), (Login, log_in)])
def test_sign_ups_and_logins_are_limited_by_address(db, monkeypatch, view, enter):
    monkeypatch.setattr(view, "limit", replace(view.limit, most=1))
    enter(Client(), "dana")
    assert enter(Client(headers={"x-forwarded-for": "192.0.2.9"}), "eli").status_code == 429
    assert enter(Client(REMOTE_ADDR="192.0.2.9"), "fay").status_code != 429


def test_guessing_one_players_password_stops_from_any_address(alice, bob, client):
    for n in range(10):
        log_in(Client(REMOTE_ADDR=f"192.0.2.{n}"), "Alice", "a guess")
    assert "Too many wrong passwords" in log_in(client, "alice").text
    log_in(client, "bob")
    assert who(client) == "bob"


def guess(name, client=None, times=10):
    return [log_in(client or Client(), name, "a guess").status_code for _ in range(times)]


def test_a_browser_that_has_logged_in_is_not_locked_out_by_others(alice, bob, client, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES_PER_ADDRESS", replace(limits.GUESSES_PER_ADDRESS, most=20))
    log_in(client, "alice")
    client.post("/accounts/logout/")
    guess("alice")
    guess("bob")
    assert log_in(client, "bob").status_code == 429
    assert log_in(client, "Alice").status_code == 302
    client.post("/accounts/logout/")
    assert guess("alice", client, 11) == [200] * 10 + [429]


def test_browsers_that_knew_only_an_earlier_password_share_one_allowance(alice, client):
    one, two = Client(), Client()
    for each in (one, two, client):
        log_in(each, "alice")
    change_password(client)
    assert guess("alice", one) + guess("alice", two, 1) == [200] * 10 + [429]
    client.cookies.pop(cookies.own("sessionid"))
    assert guess("alice", client, 1) == [200]


@pytest.mark.parametrize(
    ("later", "seconds", "words"),
    [(0, 300, "5 minutes"), (130, 170, "3 minutes"), (299.5, 1, "1 second.")],
)
def test_a_form_gives_the_true_wait(alice, client, still_clock, later, seconds, words):
    guess("alice")
    still_clock.now += later
    page = log_in(client, "alice")
    assert (page.status_code, page["Retry-After"]) == (429, str(seconds))
    assert f"Try again in {words}" in page.text
    still_clock.now += seconds
    assert log_in(client, "alice").status_code == 302


@pytest.mark.parametrize(
    ("name", "method", "path", "words"),
    [
        ("NEW_GUESTS", "post", "/api/v1/guests", "10 minutes"),
        ("EXPORTS", "get", "/accounts/data/", "60 minutes"),
        ("CODE_GUESSES", "get", "/join/?code=ABCDEF", "5 minutes"),
    ],
)
def test_calls_and_pages_give_it_too(alice, client, monkeypatch, name, method, path, words):
    limit = replace(getattr(limits, name), most=0)
    monkeypatch.setattr(limits, name, limit)
    client.force_login(alice)
    reply = getattr(client, method)(path)
    assert (reply.status_code, reply["Retry-After"]) == (429, str(limit.seconds))
    assert f"Try again in {words}." in reply.text


def test_a_sockets_error_carries_the_wait():
    error = error_of(limits.OverLimit(limits.FORKS, 7201))
    assert error["retry_after"] == 7201
    assert error["message"].endswith("Try again in 3 hours.")


def test_a_class_of_40_behind_one_address_meets_no_limit(transactional_db):
    for n in range(40):
        pupil, name = Client(), f"pupil{n}"
        pupil.cookies["csrftoken"] = "c" * 32
        assert pupil.post("/api/v1/session").status_code < 300
        assert sign_up(pupil, name, "short").status_code == 200
        assert sign_up(pupil, name).status_code == 302
        pupil.logout()
        assert "do not match" in log_in(pupil, name, "mistyped").text
        log_in(pupil, name)
        assert (
            pupil.post("/api/v1/games", {"opponent": "friend"}, "application/json").status_code
            < 300
        )
    assert User.objects.filter(is_guest=False).count() == 40


def test_the_docs_give_every_limit_its_number():
    page = Path(__file__).parents[2] / "docs/limits.md"
    rows = page.read_text(encoding="utf-8").splitlines()
    for name, limit in vars(limits).items():
        if isinstance(limit, limits.Limit):
            assert any(f"`{name}`" in row and f"| {limit.most:,} " in row for row in rows), name
