"""How a player likes the site to look and behave: kept on the account, or else in a cookie."""

from typing import Annotated, Literal, Self
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from accounts import cookies
from accounts.models import User

COOKIE = "preferences"

Theme = Literal["system", "light", "dark"]
BoardStyle = Literal["tiles", "lines", "neon"]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$", to_lower=True)]


class Preferences(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    theme: Theme = "system"
    board_style: BoardStyle = "tiles"
    x_colour: Colour | None = None  # None is the theme's own colour
    o_colour: Colour | None = None
    muted: bool = False
    confirm_moves: bool = False
    mute_reactions: bool = False

    def with_changes(self, changes: "Preferences") -> Self:
        return self.model_copy(update=changes.model_dump(exclude_unset=True))


def of_viewer(request: HttpRequest, user: User | None) -> Preferences:
    return Preferences(**user.preferences) if user and not user.is_guest else from_cookie(request)


def from_cookie(request: HttpRequest) -> Preferences:
    try:
        return Preferences.model_validate_json(
            unquote(request.COOKIES.get(cookies.own(COOKIE), "{}"))
        )
    except ValidationError:
        return Preferences()


def set_cookie(response: HttpResponse, preferences: Preferences) -> None:
    cookies.keep(response, COOKIE, quote(preferences.model_dump_json(exclude_unset=True)))
