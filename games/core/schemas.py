"""What clients send. Sockets and HTTP share these."""

from typing import Annotated, Any, Literal

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from games.core.wording import refusal_of
from games.engine import InvalidRules, Rules
from games.models import Opponent
from tictactoe.refusal import Refusal


def _as_listed(value: object) -> object:
    """Words are in lower case and sides in upper case, however they were typed."""
    if not isinstance(value, str):
        return value
    word = value.strip()
    return word.upper() if len(word) == 1 else word.lower()


AnyCase = BeforeValidator(_as_listed)
OpponentName = Annotated[Opponent, Field(strict=False), AnyCase]
Reaction = Literal["hello", "nice", "oops", "wow", "thanks", "good_game"]


class Input(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


# Starting a game


class Clock(Input):
    initial: int = Field(ge=5, le=3600, description="Seconds for each side")
    increment: int = Field(0, ge=0, le=60, description="Seconds added after each move")


class Setup(Input):
    size: int | None = None
    win_length: int | None = None
    variant: str = "classic"
    options: dict[str, Any] | None = None
    clock: Clock | None = None

    def rules(self) -> Rules:
        try:
            return Rules(self.size, self.win_length, self.variant, self.options)
        except InvalidRules as error:
            raise refusal_of(error) from None


SETUPS = TypeAdapter(Setup)


class NewGame(Setup):
    opponent: OpponentName
    seat: Annotated[Literal["X", "O", "random"], AnyCase] = "X"
    rated: bool | None = Field(None, description="false asks for a casual game")
    listed: bool = Field(False, description="Offer the game in the lobby")
    challenge: str | None = Field(None, description="The name of the only player who may accept")


class Fork(Input):
    ply: int = Field(ge=0, description="How many of the game's actions to keep")
    opponent: OpponentName = Opponent.LOCAL


# Playing


class Play(Input):
    type: Literal["move"]
    cell: int
    version: int
    cheat: int | None = None
    thought: float | None = Field(
        None,
        ge=0,
        allow_inf_nan=False,
        description="Seconds the player took, for the lag allowance",
    )


ACCEPT = Field(False, description="Only to accept the other side's offer, and never to make one")


class Step(Input):
    """An action that makes sense only in the state that the player saw."""

    type: Literal["peek", "call", "undo", "redo", "abort", "draw", "takeback", "decline", "claim"]
    version: int
    accept: bool = ACCEPT
    offer: Literal["draw", "takeback", "rematch", "reset_tally"] | None = Field(
        None, description="For `decline`: which offer, if not all"
    )


class Anytime(Input):
    """An action that stands even if the game has moved on."""

    type: Literal["resign", "rematch", "reset_tally"]
    version: int | None = None
    accept: bool = ACCEPT


GameAction = Annotated[Play | Step | Anytime, Field(discriminator="type")]


# Only on sockets


class Ask(Input):
    type: Literal["ping", "sync"]


class React(Input):
    type: Literal["react"]
    reaction: Reaction


class LobbyAsk(Input):
    type: Literal["ping", "watch", "cancel"]


class QuickMatch(Setup):
    type: Literal["seek"]
    rated: bool | None = None  # false asks for a casual game


GameMessage = Play | Step | Anytime | Ask | React
LobbyMessage = LobbyAsk | QuickMatch
GAME_MESSAGES: TypeAdapter[GameMessage] = TypeAdapter(
    Annotated[GameMessage, Field(discriminator="type")]
)
LOBBY_MESSAGES: TypeAdapter[LobbyMessage] = TypeAdapter(
    Annotated[LobbyMessage, Field(discriminator="type")]
)


# What a person can get wrong in a page's address. Only programs meet the rest, in English.
TYPED_BY_PEOPLE = {
    "int_parsing": _("Input should be a valid integer"),
    "literal_error": _("Input should be {expected}"),
    "string_too_long": _("Input should have at most {max_length} characters"),
}


def bad_input(errors: list[Any]) -> Refusal:
    """The first of pydantic's complaints, with the field that it is about."""
    error = errors[0]
    problem = format_lazy("{}", error["msg"])
    if error["type"] in TYPED_BY_PEOPLE:
        problem = format_lazy(TYPED_BY_PEOPLE[error["type"]], **error.get("ctx", {}))
    if error["loc"]:
        problem = format_lazy(_("{field}: {problem}"), field=error["loc"][-1], problem=problem)
    return Refusal("bad_input", problem)


def parse(messages: TypeAdapter[Any], text: str | None) -> Any:
    if text is None:
        raise Refusal("bad_input", _("Send JSON in a text frame, not a binary one."))
    try:
        return messages.validate_json(text)
    except ValidationError as error:
        raise bad_input(error.errors()) from None


def rules_from(text: str) -> Rules:
    """The rules that a `Setup` in JSON names, as a cookie or a query holds it."""
    setup: Setup = parse(SETUPS, text)
    return setup.rules()
