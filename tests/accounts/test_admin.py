import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts import cleanup, names, services
from accounts.models import User
from tests.accounts.steps import NEW_PASSWORD, access_version, log_in, who
from tests.cast import PASSWORD

USERS = "/admin/accounts/user/"


@pytest.fixture
def operator(admin):
    client = Client()
    client.force_login(admin)
    return client


def act(operator, action, *users, **more):
    form = {"action": action, "_selected_action": [user.pk for user in users], **more}
    return operator.post(USERS, form)


def test_the_admins_own_login_form_is_gone(client, admin, guest):
    client.post("/admin/login/", {"username": "admin", "password": PASSWORD})
    assert who(client) == ""
    client.force_login(guest)
    assert client.get(USERS, follow=True).redirect_chain[-1][0] == f"/accounts/login/?next={USERS}"
    assert log_in(client, "admin", next=USERS).url == USERS


def test_a_player_is_kept_out(client, alice):
    client.force_login(alice)
    assert client.get(USERS, follow=True).status_code == 403


def test_search(operator, alice, bob):
    assert list(operator.get(USERS, {"q": " ALI "}).context["cl"].result_list) == [alice]


@pytest.mark.parametrize(
    ("name", "result"),
    [(" Robert ", "Robert"), ("BOB", "BOB"), ("a1ice", "bob"), ("Computer", "bob"), ("a b", "bob")],
)
def test_renaming_obeys_the_name_rules(operator, alice, bob, name, result):
    reply = operator.post(f"{USERS}{bob.pk}/change/", {"username": name, "is_active": "on"})
    assert reply.status_code == (200 if result == "bob" else 302)
    assert User.objects.named(result).get(username=result) == bob


def test_adding_a_user_obeys_them_too(operator, alice):
    form = {"password1": PASSWORD, "password2": PASSWORD}
    assert str(names.TAKEN) in operator.post(f"{USERS}add/", {"username": "a1ice", **form}).text
    operator.post(f"{USERS}add/", {"username": "dana", **form})
    assert log_in(Client(), "dana").url == "/"


def test_a_ban_ends_access_until_it_is_lifted(operator, admin, client, alice):
    client.force_login(alice)
    act(operator, "ban", alice, admin)
    assert (who(client), who(operator), access_version(alice)) == ("", "admin", 1)
    act(operator, "unban", alice)
    assert log_in(Client(), "alice").url == "/"


def test_a_guest_can_be_banned_from_their_page(operator, guest):
    operator.post(f"{USERS}{guest.pk}/change/", {})
    assert User.objects.get(is_active=False, access_version=1).username == guest.username


def test_the_operator_can_reset_a_password(operator, client, alice):
    client.force_login(alice)
    form = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD, "usable_password": "true"}
    operator.post(f"{USERS}{alice.pk}/password/", form)
    assert (who(client), access_version(alice)) == ("", 1)
    assert log_in(Client(), "alice", NEW_PASSWORD).url == "/"


def test_deleting_tells_the_rest_of_the_site(operator, admin, alice, bob, heard):
    operator.post(f"{USERS}{alice.pk}/delete/", {"post": "yes"})
    act(operator, "delete_selected", bob, post="yes")
    assert [name for event, name in heard if event == "account_deleted"] == ["alice", "bob"]
    assert User.objects.get() == admin


def test_an_admin_cannot_shut_themselves_out(operator, admin, alice):
    own = f"{USERS}{admin.pk}/"
    assert operator.post(f"{own}change/", {"username": "boss"}).status_code == 302  # all unticked
    assert operator.post(f"{own}delete/", {"post": "yes"}).status_code == 403
    assert act(operator, "delete_selected", admin, alice, post="yes").status_code == 403
    operator.post(f"{own}password/", {"usable_password": "false", "unset-password": "1"})
    assert "only admin" in operator.post("/accounts/delete/", {"password": PASSWORD}).text
    admin.refresh_from_db()
    assert (admin.is_active, admin.is_staff, admin.is_superuser) == (True, True, True)
    assert log_in(Client(), "boss").url == "/"


def test_a_guest_who_was_given_a_password_can_log_in_twice(operator, client, guest, heard):
    form = {"password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
    operator.post(f"{USERS}{guest.pk}/password/", form)
    for _ in range(2):
        assert log_in(client, guest.username).url == "/"
    assert who(client) == guest.username
    assert {event for event, *_ in heard} == {"access_revoked"}


def test_a_deleted_name_leaves_the_recent_actions(operator, client, alice, bob, carol, guest):
    act(operator, "ban", alice, bob, carol, guest)
    act(operator, "unban", bob, guest)
    operator.post(f"{USERS}{alice.pk}/delete/", {"post": "yes"})
    client.force_login(bob)
    client.post("/accounts/delete/", {"password": PASSWORD})
    logged = LogEntry.objects.values_list("object_repr", flat=True)
    assert set(logged.all()) == {"Deleted player", "carol", guest.username}
    services.merge_guest(guest=guest, user=carol)
    cleanup.clear_expired()
    assert set(logged.all()) == {"Deleted player", "carol"}


@pytest.mark.parametrize(
    "path", ["games/game/a%00/change/", "games/game/?q=%00", "accounts/user/?username=%00"]
)
def test_a_nul_in_an_address_is_refused(operator, path):
    assert operator.get(f"/admin/{path}").status_code == 400
