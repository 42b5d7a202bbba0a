"""Fits allauth to this site's names, guests, addresses and settings."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import browsers, limits, names, preferences, returning, services
from accounts.identity import client_address
from accounts.links import public_url
from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
        "enter_current_password": _("That is not your current password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGNUPS)

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate_name(username)
        if User.objects.resembling(username).exists():
            raise ValidationError(names.TAKEN)
        return username

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """A guess is counted before it is checked, or many at once would all get through."""
        name = credentials.get("username", "").lower()
        if not names.SPELLING.fullmatch(credentials.get("username", "")):
            return None  # a database may take "ı" for "i", and so give a guesser a fresh count
        if browser := browsers.allowance(request, name):
            keys = {limits.GUESSES_PER_BROWSER: browser}
        else:
            keys = {
                limits.GUESSES_PER_ADDRESS: client_address(request),
                limits.GUESSES_PER_NAME: name,
            }
        refund = limits.spend_all(keys)
        if user := super().authenticate(request, **credentials):
            refund()
        return user

    def login(self, request: HttpRequest, user: Any) -> None:
        if request.user.is_authenticated and request.user.is_guest:
            services.merge_guest(guest=request.user, user=user)
        if not user.preferences:
            services.change_preferences(user=user, changes=preferences.from_cookie(request))
        super().login(request, user)
        browsers.remember(request, user)

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        user.save(update_fields=["password"])  # A full save could undo a ban made meanwhile.

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = urlsplit(super().get_reset_password_from_key_url(key)).path
        return returning.and_back(self.request, public_url(self.request, path))
