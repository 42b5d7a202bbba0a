"""Who is behind a request or a socket: a bearer token if there is one, else the login cookie.

Only `ensure_player` writes, so the rest may run on the reader thread.
"""

from collections.abc import Mapping
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Exists
from django.http import HttpRequest, parse_cookie
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext_lazy as _
from ninja.utils import check_csrf

from accounts import services, visits
from accounts.models import User
from tictactoe.refusal import Refusal

Scope = Mapping[str, Any]

NO_LOGIN = _("Log in, or send a token as 'Authorization: Bearer'. POST /api/v1/guests gives one.")


def user_of_request(request: HttpRequest) -> User | None:
    if user := _user_of_bearer(request.headers.get("Authorization", "")):
        return user
    # Not `request.user`, which deletes a session that no longer holds.
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    user = _user_of_session(session_key)
    # A page names the player it was drawn for, so that it never acts as anyone else.
    if (drawn_for := request.headers.get("X-Player")) and drawn_for != str(user and user.pk):
        raise Refusal("unauthenticated", _("You are no longer logged in."), 401)
    if user:
        _require_csrf(request)
    return user


def require_user(request: HttpRequest) -> User:
    if user := user_of_request(request):
        return user
    raise Refusal("unauthenticated", NO_LOGIN, 401)


def ensure_player(request: HttpRequest) -> User:
    """The request's user. A browser that has none becomes a new guest."""
    if user := user_of_request(request):
        return user
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        raise Refusal("unauthenticated", NO_LOGIN, 401)
    _require_csrf(request)
    guest = services.create_guest(address=client_address(request))
    auth.login(request, guest, settings.AUTHENTICATION_BACKENDS[0])
    # A login replaces the CSRF secret. A new guest has nothing to guard, and may have forms open.
    request.META["CSRF_COOKIE"] = request.COOKIES[settings.CSRF_COOKIE_NAME]
    return guest


def user_of_socket(scope: Scope) -> User | None:
    """Checks the handshake's credentials against the database as it is now."""
    if user := _user_of_bearer(_header(scope, b"authorization")):
        return user
    origin = _header(scope, b"origin")
    sent = parse_cookie(_header(scope, b"cookie"))
    session_key = sent.get(settings.SESSION_COOKIE_NAME) or sent.get("sessionid")  # see cookies.py
    if (origin or session_key) and not _is_own_origin(origin, _header(scope, b"host")):
        raise Refusal(
            "bad_origin", _("This connection was not opened by a page of this site."), 403
        )
    return _user_of_session(session_key)


def language_of_socket(scope: Scope) -> str:
    """The language that a page would get, had it been asked for with the handshake's headers."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(_header(scope, b"cookie"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = _header(scope, b"accept-language")
    return get_language_from_request(request)


def client_address(source: HttpRequest | Scope) -> str:
    """The address that limits count against. For IPv6 it is the /64, which one home has whole.

    Behind a trusted proxy, the server has already put the client's address in the proxy's place.
    """
    if isinstance(source, HttpRequest):
        address: str = source.META.get("REMOTE_ADDR", "")
    else:
        address = (source.get("client") or [""])[0]
    if ":" not in address:
        return address
    ipv6 = IPv6Address(address)
    return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False).network_address)


def _header(scope: Scope, name: bytes) -> str:
    return b"; ".join(value for key, value in scope["headers"] if key == name).decode("latin-1")


def _user_of_bearer(header: str) -> User | None:
    scheme, _space, secret = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        return None  # Not ours: a proxy in front may ask for Basic authentication.
    if (user := User.objects.with_token(secret.strip())) is None:
        raise Refusal("bad_token", _("That token is unknown or has been revoked."), 401)
    user.by_token = True
    visits.note(user)
    return user


def _user_of_session(key: str | None) -> User | None:
    session = SessionStore(key)
    if not key or auth.SESSION_KEY not in session:
        return None
    # Asked again in the query that reads access_version, or a logout could fall between the two.
    still_logged_in = Exists(Session.objects.filter(pk=key))
    user = User.objects.filter(
        still_logged_in, pk=session[auth.SESSION_KEY], is_active=True
    ).first()
    if user and constant_time_compare(session[auth.HASH_SESSION_KEY], user.get_session_auth_hash()):
        visits.note(user)
        return user
    return None


def _is_own_origin(origin: str, host: str) -> bool:
    """Ports count: another program on the same machine is another site."""
    own = [settings.PUBLIC_URL, f"https://{host}"]
    if not settings.HTTPS:
        own.append(f"http://{host}")
    return bool(origin) and origin.lower() in map(str.lower, own)


def _require_csrf(request: HttpRequest) -> None:
    if check_csrf(request) is not None:
        raise Refusal("csrf", _("This page is out of date. Reload it and try again."), 403)
