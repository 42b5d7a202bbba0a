"""Which names a player may take, and when two names count as the same."""

import re
import secrets

from django.core.exceptions import ValidationError
from django.db.models import Func, Value
from django.db.models.functions import Lower, Replace
from django.utils.translation import gettext_lazy as _

SHORTEST, LONGEST = 2, 24

# ASCII only: other alphabets hold thousands of letters that pass for these.
SPELLING = re.compile(r"[A-Za-z0-9]+([_-][A-Za-z0-9]+)*")

# Applied after lowering, so "i" stands for the capital I that passes for an l.
LOOK_ALIKES = {"i": "l", "1": "l", "0": "o", "5": "s", "m": "rn", "w": "vv", "-": "_"}

# What the site itself shows in a player's place.
RESERVED_STARTS = ("guest", "computer", "deleted")
reserved = {"you", "anonymous"}  # the games app adds its computer opponents

TAKEN = _("That name, or one that looks just like it, is taken.")


def name_key(name: str) -> str:
    """The form that a name shares with all its look-alikes."""
    return name.strip().lower().translate(str.maketrans(LOOK_ALIKES))


def name_key_in_sql(column: str) -> Func:
    key: Func = Lower(column)
    for character, twin in LOOK_ALIKES.items():
        key = Replace(key, Value(character), Value(twin))
    return key


def validate_name(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        message = _("A name has %(shortest)d to %(longest)d characters.")
        raise ValidationError(message, params={"shortest": SHORTEST, "longest": LONGEST})
    if not SPELLING.fullmatch(name):
        raise ValidationError(
            _("Use the letters A to Z and digits, with single - or _ between them.")
        )
    key = name_key(name)
    if key.startswith(tuple(map(name_key, RESERVED_STARTS))) or key in map(name_key, reserved):
        raise ValidationError(_("That name is kept for guests and the computer. Choose another."))


def random_guest_name() -> str:
    return f"Guest-{secrets.randbelow(10**7):07}"
