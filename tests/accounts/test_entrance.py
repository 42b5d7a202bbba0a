import re

import pytest
from django.test import Client

from accounts import identity, names, services
from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.accounts.steps import access_version, change_password, handshake, log_in, sign_up, who
from tests.cast import PASSWORD

pytestmark = pytest.mark.django_db


def test_signing_up_needs_only_a_name_and_a_password(client):
    assert sign_up(client, "  Dana ").url == "/"
    assert who(client) == "Dana"
    assert User.objects.get().check_password(PASSWORD)


@pytest.mark.parametrize(
    ("name", "password", "complaint"),
    [
        ("ALICE", PASSWORD, str(names.TAKEN)),
        ("a1ice", PASSWORD, str(names.TAKEN)),
        ("Guest-1234567", PASSWORD, "kept for guests"),
        ("<b>dana</b>", PASSWORD, "Use the letters"),
        ("dana", "short", "too short"),
        ("dana", "password123", "too common"),
    ],
)
def test_a_bad_sign_up_says_why_and_stores_nothing(client, alice, name, password, complaint):
    page = sign_up(client, name, password).text
    assert complaint in page
    assert "<b>dana" not in page
    assert User.objects.count() == 1


@pytest.mark.parametrize("email", ["not an address", "a" * 60 + "@" + "b." * 100 + "com"])
def test_a_bad_email_address_is_refused(client, email):
    assert list(sign_up(client, "dana", email=email).context["form"].errors) == ["email"]


@pytest.mark.django_db(transaction=True)
def test_the_loser_of_a_race_for_a_name_is_told_so(client, monkeypatch):
    check_name = AccountAdapter.clean_username

    def check_then_lose(adapter, name, shallow=False):
        checked = check_name(adapter, name)
        User.objects.create(username="DANA")
        return checked

    monkeypatch.setattr(AccountAdapter, "clean_username", check_then_lose)
    assert str(names.TAKEN) in sign_up(client, "dana").text
    assert who(client) == ""


def test_closed_sign_ups_still_let_players_log_in(client, alice, settings):
    settings.SIGNUPS = False
    assert "closed" in sign_up(client, "dana").text
    assert User.objects.count() == 1
    assert "/accounts/signup/" not in client.get("/accounts/login/").text
    log_in(client, "alice")
    assert who(client) == "alice"


def test_logging_in_forgives_case_and_spaces_in_the_name_only(client, alice):
    assert "do not match" in log_in(client, "alice", PASSWORD.upper()).text
    assert "do not match" in log_in(client, "a1ice").text
    assert log_in(client, " ALICE ", next="/history/").url == "/history/"
    assert who(client) == "alice"


def test_a_login_never_leads_to_another_site(client, alice):
    assert log_in(client, "alice", next="https://example.com/").url == "/"
    assert client.get("/accounts/login/?next=https://example.com/").url == "/"
    assert client.get("/accounts/signup/?next=/history/").url == "/history/"


def test_a_banned_player_is_told_and_the_guest_is_kept(client, alice, guest):
    User.objects.filter(pk=alice.pk).update(is_active=False)
    client.force_login(guest)
    assert "banned" in client.get(log_in(client, "alice").url).text
    assert who(client) == guest.username


@pytest.mark.parametrize(("enter", "name"), [(sign_up, "dana"), (log_in, "alice")])
def test_a_guest_is_merged_into_the_account(client, alice, guest, heard, enter, name):
    client.force_login(guest)
    as_guest = handshake(client)
    enter(client, name)
    assert who(client) == name
    assert heard == [("access_revoked", guest.username), ("guest_merged", guest.username, name)]
    assert not User.objects.filter(is_guest=True).exists()
    assert identity.user_of_socket(as_guest) is None


def test_a_guest_is_merged_only_once(alice, bob, guest, heard):
    in_another_tab = User.objects.get(pk=guest.pk)
    services.merge_guest(guest=guest, user=alice)
    heard.clear()
    services.merge_guest(guest=in_another_tab, user=bob)
    assert heard == []


@pytest.mark.django_db(transaction=True)
def test_a_guests_game_follows_them_into_the_account(client):
    client.get("/accounts/login/")
    game = client.post("/api/v1/games", {"opponent": "friend"}, "application/json").json()
    assert who(client).startswith("Guest-")
    sign_up(client, "dana")
    state = client.get(f"/api/v1/games/{game['id']}").json()
    assert [state["players"][seat]["name"] for seat in state["seats"]] == ["dana"]


def test_looking_at_pages_makes_no_guest_and_no_session(client):
    for path in ("/", "/accounts/login/", "/accounts/signup/", "/accounts/settings/"):
        assert client.get(path).status_code == 200
    assert not User.objects.exists()
    assert not any("sessionid" in name for name in client.cookies)


def test_only_a_post_logs_out(client, alice):
    client.force_login(alice)
    client.get("/accounts/logout/")
    assert who(client) == "alice"
    client.post("/accounts/logout/")
    assert who(client) == ""


def test_changing_a_password_needs_the_old_one(client, alice):
    client.force_login(alice)
    assert "not your current password" in change_password(client, old="wrong").text
    assert access_version(alice) == 0


@pytest.mark.parametrize("page", ["password/change", "email", "tokens"])
def test_account_pages_send_guests_and_visitors_to_log_in(client, guest, page):
    client.force_login(guest)
    for each in (client, Client()):
        assert each.get(f"/accounts/{page}/").url == f"/accounts/login/?next=/accounts/{page}/"


@pytest.mark.parametrize(
    ("page", "back"),
    [
        ("/", ""),
        ("/leaderboard/?size=3", "?next=%2Fleaderboard%2F%3Fsize%3D3"),
        ("/accounts/settings/", "?next=%2Faccounts%2Fsettings%2F"),
        ("/accounts/login/?next=/lobby/", "?next=%2Flobby%2F"),
        ("/accounts/signup/?next=/lobby/", "?next=%2Flobby%2F"),
        ("/accounts/password/reset/?next=/lobby/", "?next=%2Flobby%2F"),
        ("/accounts/login/?next=//example.com/", ""),
    ],
)
def test_every_link_to_log_in_or_sign_up_leads_back(client, guest, page, back):
    client.force_login(guest)
    links = re.findall(r'href="/accounts/(?:login|signup)/(.*?)"', client.get(page).text)
    assert set(links) == {back}
