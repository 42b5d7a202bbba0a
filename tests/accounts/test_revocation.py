import pytest
from django.test import Client

from accounts import events, identity, services
from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.accounts.steps import NEW_PASSWORD, access_version, change_password, handshake, who
from tictactoe.refusal import Refusal


def ban(client, user):
    user.is_active = False
    user.save()


def log_out(client, user):
    client.post("/accounts/logout/")


def disable_password(client, user):
    user.set_unusable_password()
    user.save()


@pytest.mark.parametrize(
    "revoke", [ban, log_out, disable_password, lambda client, user: change_password(client)]
)
def test_an_open_socket_loses_its_login(client, alice, heard, revoke):
    client.force_login(alice)
    scope = handshake(client)
    connected = identity.user_of_socket(scope)
    revoke(client, alice)
    assert access_version(alice) > connected.access_version
    assert identity.user_of_socket(scope) is None
    assert heard == [("access_revoked", "alice")]


def test_the_session_is_gone_before_anyone_hears_of_a_logout(client, alice):
    client.force_login(alice)
    scope, found = handshake(client), []

    def authenticate_again(**_):
        found.append(identity.user_of_socket(scope))

    events.access_revoked.connect(authenticate_again)
    log_out(client, alice)
    events.access_revoked.disconnect(authenticate_again)
    assert found == [None]


def test_logging_out_leaves_other_devices_and_tokens_alone(client, alice):
    phone, token = Client(), services.create_token(user=alice, name="bot")
    phone.force_login(alice)
    client.force_login(alice)
    log_out(client, alice)
    assert identity.user_of_socket(handshake(phone)) == alice
    assert identity.user_of_socket(handshake(token=token)) == alice


def test_a_new_password_ends_all_but_the_login_that_set_it(client, alice):
    phone, token = Client(), services.create_token(user=alice, name="bot")
    phone.force_login(alice)
    client.force_login(alice)
    assert change_password(client).url == "/accounts/settings/"
    assert User.objects.get().check_password(NEW_PASSWORD)
    assert identity.user_of_socket(handshake(client)) == alice
    assert identity.user_of_socket(handshake(phone)) is None
    assert who(phone) == ""
    with pytest.raises(Refusal):
        identity.user_of_socket(handshake(token=token))


def test_a_password_change_in_flight_does_not_lift_a_ban(alice):
    ban(None, User.objects.get())
    AccountAdapter().set_password(alice, NEW_PASSWORD)
    assert not User.objects.get().is_active


def test_a_ban_stops_tokens_too(alice):
    token = services.create_token(user=alice, name="bot")
    ban(None, alice)
    with pytest.raises(Refusal):
        identity.user_of_socket(handshake(token=token))


@pytest.mark.parametrize("options", [{}, {"update_fields": ["email", "access_version"]}])
def test_saving_a_stale_user_does_not_wind_the_version_back(alice, options):
    User.objects.get().revoke_access()
    alice.email = "alice@example.com"
    alice.save(**options)
    assert User.objects.values_list("access_version", "email").get() == (1, "alice@example.com")
