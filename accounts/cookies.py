"""Browsers share a host's cookies among its ports, so each install names its own."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

# Version 0.1.0 used these names bare. The value says whether scripts are kept from the cookie.
BARE_NAMES = {"sessionid": True, "preferences": True, "csrftoken": False, "setup": False}


def own(name: str) -> str:
    return f"{name}{settings.COOKIE_SUFFIX}"


def keep(response: HttpResponse, name: str, value: str, *, httponly: bool = True) -> None:
    response.set_cookie(
        own(name),
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=httponly,
        samesite="Lax",
    )


class Messages(CookieStorage):
    cookie_name = own("messages")


class AdoptBareCookies(MiddlewareMixin):
    """Copies each to its new name. The old one is left, as it may be another site's."""

    def process_request(self, request: HttpRequest) -> None:
        sent = request.COOKIES
        adopted = [name for name in BARE_NAMES if name in sent and own(name) not in sent]
        sent.update({own(name): sent[name] for name in adopted})
        request.META["ADOPTED_COOKIES"] = adopted

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if "no-store" not in response.get("Cache-Control", ""):
            return response  # It may be shared with other browsers.
        for name in request.META["ADOPTED_COOKIES"]:
            if own(name) not in response.cookies and (name != "sessionid" or _has_login(request)):
                keep(response, name, request.COOKIES[name], httponly=BARE_NAMES[name])
        return response


def _has_login(request: HttpRequest) -> bool:
    """Only if the session is loaded already, since this runs on the event loop."""
    session = getattr(request, "session", None)
    return session is not None and session.accessed and SESSION_KEY in session
