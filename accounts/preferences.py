"""How a player likes the site to look and behave."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$", to_lower=True)]


class Preferences(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    theme: Literal["system", "light", "dark"] = "system"
    board_style: Literal["tiles", "lines", "neon"] = "tiles"
    x_colour: Colour | None = None  # None is the theme's own colour
    o_colour: Colour | None = None
    muted: bool = False
    confirm_moves: bool = False
    mute_reactions: bool = False
