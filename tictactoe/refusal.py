"""How every part of the site says no. This module imports nothing of ours, so all can use it."""

from django.utils.functional import Promise


class Refusal(Exception):
    """A request that is refused and changes nothing. The message is written for the player.

    It is lazy, since the thread that refuses need not know the player's language.
    """

    def __init__(self, code: str, message: Promise, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.status = status

    @property
    def message(self) -> str:
        """In the language that is active when it is read."""
        return str(self.args[0])
