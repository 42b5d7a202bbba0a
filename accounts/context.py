from django.conf import settings
from django.http import HttpRequest
from django.utils.html import format_html

from accounts import preferences
from accounts.models import User


def viewer(request: HttpRequest) -> dict[str, object]:
    """Preferences go out in the page itself, so it never flashes in the wrong theme."""
    # A request refused by early middleware, such as for a bad host name, has no user yet.
    user = getattr(request, "user", None)
    chosen = preferences.of_viewer(request, user if isinstance(user, User) else None)
    return {
        "preferences": chosen,
        "preference_attributes": format_html(
            'data-theme="{}" data-board-style="{}" data-preferences="{}"',
            chosen.theme,
            chosen.board_style,
            chosen.model_dump_json(),
        ),
        "cookie_suffix": settings.COOKIE_SUFFIX,
        "signups_open": settings.SIGNUPS,
        "mail_enabled": settings.MAIL_ENABLED,
    }
