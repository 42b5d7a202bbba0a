from dataclasses import replace
from pathlib import Path

import pytest
from django.test import Client

from accounts import limits
from accounts.models import User
from tests.accounts.steps import log_in, sign_up, who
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


@pytest.mark.parametrize(("action", "enter"), [("signup", sign_up), ("login", log_in)])
def test_sign_ups_and_logins_are_limited_by_address(db, settings, action, enter):
    settings.ACCOUNT_RATE_LIMITS = limits.ACCOUNT_FORMS | {action: "1/m/ip"}
    enter(Client(), "dana")
    assert enter(Client(headers={"x-forwarded-for": "192.0.2.9"}), "eli").status_code == 429
    assert enter(Client(REMOTE_ADDR="192.0.2.9"), "fay").status_code != 429


def test_guessing_one_players_password_stops_from_any_address(alice, bob, client):
    for n in range(10):
        log_in(Client(REMOTE_ADDR=f"192.0.2.{n}"), "Alice", "a guess")
    assert "Too many wrong passwords" in log_in(client, "alice").text
    log_in(client, "bob")
    assert who(client) == "bob"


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
