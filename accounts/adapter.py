"""Fits allauth to this site's names, guests, addresses and settings."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts import names, services
from accounts.addresses import client_address
from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGNUPS)

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate_name(username)
        if User.objects.resembling(username).exists():
            raise ValidationError(names.TAKEN)
        return username

    def login(self, request: HttpRequest, user: Any) -> None:
        if request.user.is_authenticated and request.user.is_guest:
            services.merge_guest(guest=request.user, user=user)
        super().login(request, user)
