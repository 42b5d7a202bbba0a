"""How every part of the site says no. This module imports nothing of ours, so all can use it."""

import math

from django.http import HttpResponse
from django.utils.functional import Promise
from django.utils.translation import ngettext


class Refusal(Exception):
    """A request that is refused and changes nothing. The message is written for the player.

    It is lazy, since the thread that refuses need not know the player's language.
    """

    def __init__(self, code: str, message: Promise, status: int = 400, wait: float = 0) -> None:
        super().__init__(message)
        self.code = code
        self.status = status
        self.wait = math.ceil(
            wait
        )  # seconds until the same request will do, if time is all it needs

    @property
    def message(self) -> str:
        """In the language that is active when it is read."""
        return f"{self.args[0]} {_try_again_in(self.wait)}" if self.wait else str(self.args[0])

    def stamp(self, response: HttpResponse) -> HttpResponse:
        """Gives the reply that tells of this refusal its status and its wait."""
        response.status_code = self.status
        if self.wait:
            response["Retry-After"] = self.wait
        return response


def _try_again_in(seconds: int) -> str:
    """Rounded up, so that whoever waits that long is let in."""
    if seconds < 120:
        count = seconds
        text = ngettext("Try again in %(count)s second.", "Try again in %(count)s seconds.", count)
    elif seconds < 2 * 3600:
        count = math.ceil(seconds / 60)
        text = ngettext("Try again in %(count)s minute.", "Try again in %(count)s minutes.", count)
    else:
        count = math.ceil(seconds / 3600)
        text = ngettext("Try again in %(count)s hour.", "Try again in %(count)s hours.", count)
    return text % {"count": count}
