from typing import cast

from accounts import events
from accounts.models import User
from accounts.preferences import Preferences


def data_of(user: User) -> dict[str, object]:
    """All that the site keeps about a player, bar the hashes of their password and tokens."""
    sections: dict[str, object] = {
        "account": {
            "name": user.username,
            "email": user.email,
            "guest": user.is_guest,
            "bot": user.is_bot,
            "joined": user.date_joined,
            "last_login": user.last_login,
            "last_seen": user.last_seen,
        },
        "preferences": Preferences(**user.preferences).model_dump(),
        "tokens": list(user.tokens.order_by("pk").values("name", "created")),
    }
    for _, more in events.export_requested.send(User, user=user):
        sections |= cast(dict[str, object], more)
    return sections
