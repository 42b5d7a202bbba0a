"""What can be done to users and tokens."""

import secrets

from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from accounts import admin_log, browsers, events, limits, names
from accounts.models import Token, User
from accounts.preferences import Preferences


@transaction.atomic
def _store_guest(name: str) -> User:
    return User.objects.create(username=name, is_guest=True, password=UNUSABLE_PASSWORD_PREFIX)


def create_guest(*, address: str) -> User:
    limits.spend(limits.NEW_GUESTS, address)
    while True:
        name = names.random_guest_name()
        try:
            return _store_guest(name)
        except IntegrityError:
            if not User.objects.resembling(name).exists():
                raise


@transaction.atomic
def merge_guest(*, guest: User, user: User) -> None:
    """Hand a guest's games to the account they signed up for or logged in to."""
    if guest.pk == user.pk:
        return  # An admin gave the guest a password, and they logged in with it.
    # The weaker lock lets a game of the guest's finish ending, which a listener waits for.
    if not User.objects.select_for_update(no_key=True).filter(pk=guest.pk).exists():
        return  # A second tab got here first.
    guest.revoke_access()
    events.guest_merged.send(User, guest=guest, user=user)
    guest.delete()


@transaction.atomic
def delete_user(*, user: User) -> None:
    user.revoke_access()
    events.account_deleted.send(User, user=user)
    admin_log.forget(user.pk)
    user.delete()


def end_login(request: HttpRequest, user: User | None, **_: object) -> None:
    """Receives `user_logged_out`, which Django sends while the session still exists."""
    if user is not None:
        request.session.flush()  # or a quick socket could authenticate with it again
        browsers.remember(request, user)  # whose login may be older than that cookie
        rotate_token(request)  # or a form left open could act for whoever comes next
        request.logged_out = True  # type: ignore[attr-defined]  # for KeepLogin
        user.revoke_access()


@transaction.atomic
def change_email(*, user: User, email: str) -> None:
    user.email = email
    User.objects.filter(pk=user.pk).update(email=email)
    EmailAddress.objects.filter(user=user).delete()  # allauth's copy of the old address


@transaction.atomic
def create_token(*, user: User, name: str) -> str:
    """Returns the secret, which is not stored."""
    if not user.is_guest:  # A guest is given one token and cannot ask for more.
        limits.check_count(limits.TOKENS, user.tokens.count())
    secret = f"ttt_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, name=name, digest=Token.digest_of(secret))
    return secret


@transaction.atomic
def revoke_token(*, token: Token) -> None:
    token.delete()
    token.user.revoke_access()


@transaction.atomic
def change_preferences(*, user: User, changes: Preferences) -> Preferences:
    row = User.objects.filter(pk=user.pk)
    stored = row.select_for_update().values_list("preferences", flat=True).first() or {}
    changed = Preferences(**stored).with_changes(changes)
    user.preferences = changed.model_dump(exclude_unset=True)
    row.update(preferences=user.preferences)
    return changed


@transaction.atomic(savepoint=False)
def label_bot(user: User) -> None:
    """Call when `user` plays online. An account that does so by token is a bot from then on."""
    if user.acts_as_bot and not user.is_bot:
        User.objects.filter(pk=user.pk).update(is_bot=True)
        user.is_bot = True
