"""A browser remembers whose passwords it has known, so that strangers cannot lock them out of it.

Its cookie logs nobody in. It only earns an allowance of guesses of its own.
"""

import secrets

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from accounts import cookies
from accounts.models import User

COOKIE = "browser"
MOST_USERS = 40  # A school's computer has many.


def remember(request: HttpRequest, user: User) -> None:
    if not user.is_guest:
        request.META["KNOWN_PASSWORD"] = (str(user.pk), _stamp(user))


def allowance(request: HttpRequest, name: str) -> str | None:
    """The key to count this browser's tries at `name` under, if it has logged in as them."""
    browser, stamps = _read(request)
    user = User.objects.named(name).first()
    if user is None or str(user.pk) not in stamps:
        return None
    # Those that knew only an earlier password share one, or its thief could have laid in many.
    return f"{user.pk}@{browser if stamps[str(user.pk)] == _stamp(user) else 'earlier'}"


class RememberBrowser(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if known := request.META.get("KNOWN_PASSWORD"):
            browser, stamps = _read(request)
            stamps.pop(known[0], None)
            latest = dict([*stamps.items(), known][-MOST_USERS:])
            cookies.keep(response, COOKIE, signing.dumps([browser, latest], salt=__name__))
        return response


def _read(request: HttpRequest) -> tuple[str, dict[str, str]]:
    try:
        browser, stamps = signing.loads(request.COOKIES.get(cookies.own(COOKIE), ""), salt=__name__)
    except signing.BadSignature:
        return secrets.token_hex(8), {}
    return browser, stamps


def _stamp(user: User) -> str:
    return salted_hmac(__name__, user.password, algorithm="sha256").hexdigest()[:8]
