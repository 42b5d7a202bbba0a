"""How much one client may do. `docs/limits.md` lists these for operators.

Limits by address leave room for a class of 40 behind one router.
"""

import asyncio
import hashlib
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import cast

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
    message: Promise = field(compare=False)
    seconds: int = 0


class OverLimit(Refusal):
    def __init__(self, limit: Limit, wait: float = 0) -> None:
        super().__init__("rate_limited", limit.message, 429, wait)


TRIES = _("There have been too many tries.")
WRONG_PASSWORDS = _("Too many wrong passwords.")

# By address.
NEW_GUESTS = Limit("guests", 200, _("Too many new guests from here."), 10 * MINUTE)
SIGN_UPS = Limit("sign-ups", 200, TRIES, 10 * MINUTE)
LOGINS = Limit("logins", 300, TRIES, 5 * MINUTE)
KNOWN_LOGINS = Limit("known-logins", 30, TRIES, 5 * MINUTE)  # by name
GUESSES_PER_ADDRESS = Limit("address-guesses", 150, WRONG_PASSWORDS, 5 * MINUTE)
RESETS_PER_ADDRESS = Limit("address-resets", 60, TRIES, 10 * MINUTE)
NEW_PASSWORDS = Limit("new-passwords", 120, TRIES, 10 * MINUTE)
CODE_GUESSES = Limit("codes", 120, _("Too many wrong codes."), 5 * MINUTE)
SOCKETS_PER_ADDRESS = Limit("address-sockets", 500, _("Too many connections from your network."))

# By player.
NEW_GAMES = Limit("games", 60, _("You are starting games too fast."), MINUTE)
FORKS = Limit("forks", 1000, _("You have played on from very many games today."), 24 * HOUR)
ANALYSIS = Limit("analysis", 120, _("That is a lot of analysis."), MINUTE)
SMALL_ANALYSIS = Limit("small-analysis", 1200, ANALYSIS.message, MINUTE)
EXPORTS = Limit("exports", 10, _("You have downloaded your data often."), HOUR)
PASSWORD_CHECKS = Limit("passwords", 10, TRIES, 5 * MINUTE)
PASSWORD_CHANGES = Limit("password-changes", 10, TRIES, 5 * MINUTE)
GUESSES_PER_NAME = Limit("name-guesses", 10, WRONG_PASSWORDS, 5 * MINUTE)
GUESSES_PER_BROWSER = Limit("browser-guesses", 10, WRONG_PASSWORDS, 5 * MINUTE)
RESETS_PER_EMAIL = Limit("email-resets", 3, _("Too many links were asked for."), 10 * MINUTE)
SOCKETS_PER_PLAYER = Limit("player-sockets", 30, _("You have too many tabs open. Close some."))
OPEN_GAMES = Limit(
    "open-games", 30, _("You have too many online games open. Finish or cancel one.")
)
TOKENS = Limit("tokens", 10, _("You have as many tokens as an account may. Revoke one first."))

# By socket.
MESSAGES_PER_SECOND = Limit("messages", 30, _("You are sending messages too fast."), 1)


def spend(limit: Limit, key: object) -> None:
    """Count one use by `key`, an address or a user id, and refuse it if it is one too many."""
    spend_all({limit: key})


def spend_all(keys: Mapping[Limit, object]) -> Callable[[], None]:
    """Count one use against every limit, or against none. Returns a way to take it back."""
    periods = {limit: _period(limit, key) for limit, key in keys.items() if settings.RATE_LIMITS}

    def refund() -> None:
        for counter, _wait in periods.values():
            with suppress(ValueError):  # It has expired.
                cache.decr(counter)

    passed = [
        OverLimit(limit, wait)
        for limit, (counter, wait) in periods.items()
        if _count(counter, limit) > limit.most
    ]
    if passed:
        refund()
        raise max(passed, key=lambda refusal: refusal.wait)
    return refund


async def aspend(limit: Limit, key: object) -> None:
    """On a thread that no game waits for, since the cache may be a Redis that has hung."""
    await asyncio.to_thread(spend, limit, key)


def check(limit: Limit, key: object) -> None:
    """Refuse if `key` has nothing left, without counting a use."""
    if settings.RATE_LIMITS:
        counter, wait = _period(limit, key)
        if cache.get(counter, 0) >= limit.most:
            raise OverLimit(limit, wait)


def check_count(limit: Limit, held: int) -> None:
    """Refuse one more to a client that already has `held`."""
    if settings.RATE_LIMITS and held >= limit.most:
        raise OverLimit(limit, limit.seconds)


def _period(limit: Limit, key: object) -> tuple[str, float]:
    """The name of the present period's counter, and the seconds left. A first use starts one."""
    name = f"limit:{limit.name}:{hashlib.sha256(str(key).encode()).hexdigest()[:32]}"
    now = time.time()
    start = cast(float, cache.get_or_set(name, now, limit.seconds))
    if start + limit.seconds <= now:
        cache.set(name, start := now, limit.seconds)
    return f"{name}:{start}", min(limit.seconds, start + limit.seconds - now)


def _count(counter: str, limit: Limit) -> int:
    while not cache.add(counter, 1, limit.seconds + MINUTE):
        with suppress(ValueError):  # Redis went or came back between the two calls.
            return cache.incr(counter)
    return 1
