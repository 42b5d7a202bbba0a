"""What clients send and what they are sent. Sockets and HTTP share these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from games.engine import InvalidRules, Rules, Side
from tictactoe.refusal import Refusal


def _as_listed(value: object) -> object:
    """Words are in lower case and sides in upper case, however they were typed."""
    if not isinstance(value, str):
        return value
    word = value.strip()
    return word.upper() if len(word) == 1 else word.lower()


AnyCase = BeforeValidator(_as_listed)
OpponentName = Annotated[
    Literal["friend", "local", "easy", "medium", "hard", "unbeatable", "learner", "adaptive"],
    AnyCase,
]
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
            raise Refusal("invalid_rules", str(error)) from None


class NewGame(Setup):
    opponent: OpponentName
    seat: Annotated[Literal["X", "O", "random"], AnyCase] = "X"
    rated: bool | None = Field(None, description="false asks for a casual game")
    listed: bool = Field(False, description="Offer the game in the lobby")
    challenge: str | None = Field(None, description="The name of the only player who may accept")


class Fork(Input):
    ply: int = Field(ge=0, description="How many of the game's actions to keep")
    opponent: OpponentName = "local"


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


class Step(Input):
    """An action that makes sense only in the state that the player saw."""

    type: Literal["peek", "call", "undo", "redo", "abort", "draw", "takeback", "decline", "claim"]
    version: int


class Anytime(Input):
    """An action that stands even if the game has moved on."""

    type: Literal["resign", "rematch", "reset_tally"]
    version: int | None = None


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


GameMessage = Play | Step | Anytime | Ask | React
LobbyMessage = LobbyAsk | QuickMatch
GAME_MESSAGES: TypeAdapter[GameMessage] = TypeAdapter(
    Annotated[GameMessage, Field(discriminator="type")]
)
LOBBY_MESSAGES: TypeAdapter[LobbyMessage] = TypeAdapter(
    Annotated[LobbyMessage, Field(discriminator="type")]
)


def bad_input(errors: list[Any]) -> Refusal:
    """The first of pydantic's complaints, with the field that it is about."""
    place = errors[0]["loc"][-1:]
    return Refusal("bad_input", ": ".join(map(str, [*place, errors[0]["msg"]])))


def parse(messages: TypeAdapter[Any], text: str | None) -> Any:
    if text is None:
        raise Refusal("bad_input", "Send JSON in a text frame, not a binary one.")
    try:
        return messages.validate_json(text)
    except ValidationError as error:
        raise bad_input(error.errors()) from None


# Replies


class Player(TypedDict):
    name: str
    kind: Literal["account", "guest", "bot", "computer", "deleted"]
    rating: int | None
    change: int | None


class Clocks(TypedDict):
    initial: int
    increment: int
    X: float
    O: float  # noqa: E741
    running: Side | None


class Invite(TypedDict):
    code: str | None
    challenged: str | None
    listed: bool


class State(TypedDict):
    type: Literal["state"]
    id: str
    version: int
    size: int
    win_length: int
    variant: str
    title: str
    options: dict[str, Any]
    opponent: str
    board: str
    moves: tuple[int, ...]
    last: int | None
    legal: tuple[int, ...]
    cues: dict[str, Any]
    turn: Side | None
    status: str
    winner: Side | None
    reason: str | None
    line: tuple[int, ...] | None
    seats: tuple[Side, ...]
    players: dict[Side, Player | None]
    can: list[str]
    rated: bool
    unrated: str | None
    clock: Clocks | None
    countdown: float | None
    offers: dict[str, Side]
    tally: dict[str, int]
    next: str | None
    thinking: bool
    warming_up: bool
    ladder: bool
    step: int | None
    invite: Invite | None


class Frame(TypedDict):
    board: str
    last: int | None
    cues: dict[str, Any]
    line: tuple[int, ...] | None


class Replay(TypedDict):
    frames: list[Frame]


class Session(TypedDict):
    name: str


class Challenges(TypedDict):
    incoming: list[State]
    open: list[State]


class Error(TypedDict):
    type: Literal["error"]
    code: str
    message: str


SERVER_FAULT = Refusal("server_error", "Something went wrong on the server. Try again.", 500)


def error_of(refusal: Refusal) -> Error:
    return {"type": "error", "code": refusal.code, "message": refusal.message}
