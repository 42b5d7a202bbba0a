import pytest
from allauth.account.models import EmailAddress

from accounts import events, limits, services
from accounts.models import Token, User
from tests.accounts.steps import sign_up, who
from tests.cast import PASSWORD


@pytest.fixture
def dana(db, client):
    sign_up(client, "dana", email="dana@example.com")
    return User.objects.get(username="dana")


@pytest.mark.parametrize("email", ["new@example.com", ""])
def test_changing_the_address_needs_the_password_and_leaves_no_copy(client, dana, email):
    refused = client.post("/accounts/email/", {"email": email, "password": "wrong"})
    assert "not your password" in refused.text
    assert User.objects.get().email == "dana@example.com"
    client.post("/accounts/email/", {"email": email, "password": PASSWORD})
    assert User.objects.get().email == email
    assert not EmailAddress.objects.exists()


def test_the_download_has_every_section_and_no_secret(client, dana):
    services.create_token(user=dana, name="<b>bot</b>")

    def add_section(user, **_):
        return {"more": user.username}

    events.export_requested.connect(add_section)
    reply = client.get("/accounts/data/")
    events.export_requested.disconnect(add_section)
    data = reply.json()
    assert reply["Content-Disposition"] == 'attachment; filename="tictactoe-dana.json"'
    assert (data["account"]["email"], data["more"]) == ("dana@example.com", "dana")
    assert [token["name"] for token in data["tokens"]] == ["<b>bot</b>"]
    assert dana.password not in reply.text
    assert Token.objects.get().digest not in reply.text


def test_downloads_are_limited(client, dana, still_clock):
    for _ in range(limits.EXPORTS.most):
        limits.spend(limits.EXPORTS, dana.pk)
    assert client.get("/accounts/data/").status_code == 429


def test_deleting_an_account_needs_the_password(client, dana, heard):
    services.create_token(user=dana, name="bot")
    client.get("/accounts/delete/")
    client.post("/accounts/delete/", {"password": "wrong"})
    assert (who(client), heard) == ("dana", [])
    assert client.post("/accounts/delete/", {"password": PASSWORD}).url == "/"
    assert (who(client), heard[-1]) == ("", ("account_deleted", "dana"))
    assert [model.objects.count() for model in (User, Token, EmailAddress)] == [0, 0, 0]


def test_the_password_cannot_be_guessed_from_an_open_login(client, dana, still_clock):
    for _ in range(limits.PASSWORD_CHECKS.most):
        client.post("/accounts/delete/", {"password": "wrong"})
    assert "too many tries" in client.post("/accounts/delete/", {"password": PASSWORD}).text
    assert who(client) == "dana"


def test_a_guest_can_take_and_delete_their_data_too(client, guest):
    client.force_login(guest)
    assert client.get("/accounts/data/").json()["account"]["name"] == guest.username
    client.post("/accounts/delete/")
    assert not User.objects.exists()
