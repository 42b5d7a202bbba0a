"""Guests are logged in too, so `login_required` alone does not mean "has an account"."""

from typing import cast

from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.http import HttpRequest

from accounts.models import User


def has_account(user: AbstractBaseUser | AnonymousUser) -> bool:
    return isinstance(user, User) and not user.is_guest


account_required = user_passes_test(has_account)


def logged_in_user(request: HttpRequest) -> User:
    """For views behind `login_required` or `account_required`."""
    return cast(User, request.user)
