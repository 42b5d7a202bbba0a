from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import identity, services
from accounts.cleanup import GUEST_IDLE_TIME, clear_expired
from accounts.models import User
from tests import plays
from tests.accounts.steps import handshake


def age_everyone():
    User.objects.update(last_seen=timezone.now() - GUEST_IDLE_TIME - timedelta(hours=1))


def test_only_idle_guests_are_cleared(alice, guest, heard):
    returning = services.create_guest(address="192.0.2.1")
    token = services.create_token(user=returning, name="Guest")
    age_everyone()
    identity.user_of_socket(handshake(token=token))
    clear_expired()
    assert set(User.objects.all()) == {alice, returning}
    assert heard[-1] == ("account_deleted", guest.username)


def test_an_accounts_game_outlives_the_guest_who_was_in_it(transactional_db, client, alice, guest):
    game = plays.win(plays.online(guest, alice), guest).game
    age_everyone()
    clear_expired()
    state = client.get(f"/api/v1/games/{game.id}").json()
    assert (state["winner"], state["players"]["X"]["kind"]) == ("X", "deleted")
    assert state["players"]["O"]["name"] == "alice"


def test_only_expired_logins_are_cleared(db):
    for key, days in (("old", -1), ("new", 1)):
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days=days))
    clear_expired()
    assert Session.objects.get().pk == "new"
