"""How much one client may do. `docs/limits.md` lists these for operators.

Limits by address leave room for a class of 40 behind one router.
"""

import asyncio
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from tictactoe.refusal import Refusal

MINUTE, HOUR = 60, 3600


@dataclass(frozen=True)
class Limit:
    """At most `most` at once or, with `seconds`, in each period of that length."""

    name: str
    most: int
    message: Promise
    seconds: int = 0


class OverLimit(Refusal):
    def __init__(self, limit: Limit) -> None:
        super().__init__("rate_limited", limit.message, 429)


# By address.
NEW_GUESTS = Limit("guests", 200, _("Too many new guests from here. Try again later."), 10 * MINUTE)
CODE_GUESSES = Limit(
    "codes", 120, _("Too many wrong codes. Try again in a few minutes."), 5 * MINUTE
)
SOCKETS_PER_ADDRESS = Limit("address-sockets", 500, _("Too many connections from your network."))

# By player.
NEW_GAMES = Limit("games", 60, _("You are starting games too fast. Wait a minute."), MINUTE)
FORKS = Limit("forks", 1000, _("You have played on from very many games today."), 24 * HOUR)
ANALYSIS = Limit("analysis", 120, _("That is a lot of analysis. Wait a minute."), MINUTE)
SMALL_ANALYSIS = Limit("small-analysis", 1200, ANALYSIS.message, MINUTE)
EXPORTS = Limit("exports", 10, _("You have downloaded your data often. Try again later."), HOUR)
PASSWORD_CHECKS = Limit("passwords", 10, _("Too many tries. Wait a few minutes."), 5 * MINUTE)
SOCKETS_PER_PLAYER = Limit("player-sockets", 30, _("You have too many tabs open. Close some."))
OPEN_GAMES = Limit(
    "open-games", 30, _("You have too many online games open. Finish or cancel one.")
)
TOKENS = Limit("tokens", 10, _("You have as many tokens as an account may. Revoke one first."))

# By socket.
MESSAGES_PER_SECOND = Limit("messages", 30, _("You are sending messages too fast."), 1)

# The account forms, in allauth's notation. Its "key" is the name or email address typed.
ACCOUNT_FORMS: dict[str, str] = {
    "signup": "200/10m/ip",
    "login": "300/5m/ip",
    "login_failed": "150/5m/ip,10/5m/key",
    "change_password": "10/5m/user",
    "reset_password": "60/10m/ip,3/10m/key",
    "reset_password_from_key": "120/10m/ip",
}


def spend(limit: Limit, key: object) -> None:
    """Count one use by `key`, an address or a user id, and refuse it if it is one too many."""
    if settings.RATE_LIMITS:
        counter = _counter(limit, key)
        # The counter outlives its period, so it cannot expire between these two calls.
        cache.add(counter, 0, timeout=limit.seconds + MINUTE)
        check_count(limit, cache.incr(counter) - 1)


async def aspend(limit: Limit, key: object) -> None:
    """On a thread that no game waits for, since the cache may be a Redis that has hung."""
    await asyncio.to_thread(spend, limit, key)


def check(limit: Limit, key: object) -> None:
    """Refuse if `key` has nothing left, without counting a use."""
    if settings.RATE_LIMITS:
        check_count(limit, cache.get(_counter(limit, key), 0))


def check_count(limit: Limit, held: int) -> None:
    """Refuse one more to a client that already has `held`."""
    if settings.RATE_LIMITS and held >= limit.most:
        raise OverLimit(limit)


def _counter(limit: Limit, key: object) -> str:
    return f"limit:{limit.name}:{key}:{int(time.time() // limit.seconds)}"
