"""Logging in, signing up and resetting a password all lead back to the page where they began."""

from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

# Steps on the way, which pass on the address that they were given.
ENTRANCES = {
    "account_login",
    "account_signup",
    "account_logout",
    "account_inactive",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
}


def is_entrance(request: HttpRequest) -> bool:
    return request.resolver_match is not None and request.resolver_match.url_name in ENTRANCES


def starting_page(request: HttpRequest) -> str:
    if is_entrance(request):
        page = request.POST.get("next") or request.GET.get("next", "")
    else:
        page = request.get_full_path()
    return page if url_has_allowed_host_and_scheme(page, allowed_hosts=None) else "/"


def and_back(request: HttpRequest, url: str) -> str:
    page = starting_page(request)
    return url if page == "/" else f"{url}?{urlencode({'next': page})}"


def links(request: HttpRequest) -> dict[str, object]:
    """For every template. `static/js/accounts/return-links.js` follows an address that changes."""
    return {
        "is_entrance": is_entrance(request),
        "login_url": and_back(request, reverse("account_login")),
        "signup_url": and_back(request, reverse("account_signup")),
        "reset_url": and_back(request, reverse("account_reset_password")),
    }
