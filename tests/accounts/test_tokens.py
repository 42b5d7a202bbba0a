import pytest

from accounts import limits, services
from accounts.models import Token
from tests.accounts.steps import access_version


@pytest.fixture(autouse=True)
def as_alice(client, alice):
    client.force_login(alice)


def status_with(client, secret):
    return client.get(
        "/api/v1/preferences", headers={"authorization": f"Bearer {secret}"}
    ).status_code


def test_a_token_is_shown_once_and_stored_only_as_a_hash(client):
    reply = client.post("/accounts/tokens/", {"name": "<i>mine</i>"})
    secret = reply.context["secret"]
    assert secret in reply.text
    assert "no-store" in reply["Cache-Control"]
    assert status_with(client, secret) == 200
    later = client.get("/accounts/tokens/").text
    assert "&lt;i&gt;mine" in later
    assert "<i>mine" not in later
    assert secret not in f"{later} {Token.objects.values().get()} {client.session.items()}"


def test_revoking_stops_that_token_only(client, alice):
    first, second = (services.create_token(user=alice, name=name) for name in "ab")
    client.post(f"/accounts/tokens/{Token.objects.get(name='a').pk}/revoke/")
    assert (status_with(client, first), status_with(client, second)) == (401, 200)
    assert access_version(alice) == 1


def test_another_players_token_cannot_be_revoked(client, bob):
    secret = services.create_token(user=bob, name="bob's")
    assert client.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/").status_code == 404
    assert status_with(client, secret) == 200


@pytest.mark.parametrize("name", [" ", "x" * 41, "a\x00"])
def test_a_bad_name_makes_no_token(client, name):
    assert client.post("/accounts/tokens/", {"name": name}).context["form"].errors
    assert not Token.objects.exists()


def test_an_account_has_only_so_many(client, alice):
    for _ in range(limits.TOKENS.most):
        services.create_token(user=alice, name="bot")
    assert str(limits.TOKENS.message) in client.post("/accounts/tokens/", {"name": "more"}).text
    assert Token.objects.count() == limits.TOKENS.most


def test_revoking_twice_says_so(client, alice):
    services.create_token(user=alice, name="bot")
    url = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"
    assert client.get(url).url == "/accounts/tokens/"
    assert "is revoked" in client.post(url, follow=True).text
    assert "already revoked" in client.post(url, follow=True).text
