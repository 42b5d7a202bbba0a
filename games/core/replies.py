"""What clients are sent. The pages' types are generated from these, by way of OpenAPI."""

from typing import Literal, NotRequired

from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from games.core.schemas import Reaction
from games.engine import Side
from tictactoe.refusal import Refusal

Status = Literal["waiting", "playing", "over"]


class Capture(TypedDict):
    cells: list[int]
    by: Side | None


class Flash(TypedDict):
    board: str
    seconds: float


class Happening(TypedDict):
    """An event in a variant. Its `ply` and `kind` tell it from the others of a game."""

    ply: int
    kind: str
    side: Side | None
    cells: tuple[int, ...]
    text: str


class Cues(TypedDict):
    """What a variant draws besides marks."""

    faded: NotRequired[list[int]]
    warning: NotRequired[list[int]]
    revealed: NotRequired[list[int]]
    active: NotRequired[list[int]]
    wraps: NotRequired[bool]
    block: NotRequired[int]
    captured: NotRequired[list[Capture]]
    flash: NotRequired[Flash]
    needs: NotRequired[dict[Side, int]]
    events: NotRequired[list[Happening]]
    note: NotRequired[str]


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


class CalledOff(TypedDict):
    why: Literal["withdrawn", "declined", "no_show", "expired", "left"]
    by: Side | None


class Stakes(TypedDict):
    rated: bool
    unrated: str | None


class State(TypedDict):
    type: Literal["state"]
    id: str
    version: int
    size: int
    win_length: int
    variant: str
    title: str
    options: dict[str, int | str]
    opponent: str
    board: str
    moves: tuple[int, ...]
    last: int | None
    legal: tuple[int, ...]
    cues: Cues
    turn: Side | None
    status: Status
    winner: Side | None
    reason: str | None
    called_off: CalledOff | None
    line: tuple[int, ...] | None
    seat: Literal["random"] | None
    seats: tuple[Side, ...]
    players: dict[Side, Player | None]
    can: list[str]
    allows: list[str]
    rated: bool
    unrated: str | None
    voided: bool
    scored: bool
    assisted: bool
    clock: Clocks | None
    countdown: float | None
    paused: float
    declined: list[str]
    offers: dict[str, Side]
    tally: dict[str, int]
    next: str | None
    thinking: bool
    warming_up: bool
    ladder: bool
    step: int | None
    next_step: int | None
    invite: Invite | None


class Frame(TypedDict):
    board: str
    turn: Side | None
    last: int | None
    cues: Cues
    line: tuple[int, ...] | None


class Replay(TypedDict):
    frames: list[Frame]


class Session(TypedDict):
    name: str


class Challenges(TypedDict):
    incoming: list[State]
    open: list[State]


class Presence(TypedDict):
    type: Literal["presence"]
    X: bool
    O: bool  # noqa: E741
    spectators: int
    claim_in: float | None


class Reacted(TypedDict):
    type: Literal["reaction"]
    seat: Side
    reaction: Reaction


class Continued(TypedDict):
    type: Literal["continued"]
    game: str


class Pong(TypedDict):
    type: Literal["pong"]
    version: NotRequired[int]  # on a game's socket


class Inbox(TypedDict):
    type: Literal["inbox"]
    challenges: list[State]


class Lobby(TypedDict):
    type: Literal["lobby"]
    challenges: list[State]
    games: list[State]
    online: int
    players: list[str]


class Seeking(TypedDict):
    type: Literal["seeking"]
    waited: int


class Matched(TypedDict):
    type: Literal["matched"]
    game: str


class Cancelled(TypedDict):
    type: Literal["cancelled"]


class Error(TypedDict):
    type: Literal["error"]
    code: str
    message: str
    retry_after: NotRequired[int]  # seconds


GameReply = State | Presence | Reacted | Continued | Pong | Error
LobbyReply = Inbox | Lobby | Seeking | Matched | Cancelled | Pong | Error

SERVER_FAULT = Refusal("server_error", _("Something went wrong on the server. Try again."), 500)


def error_of(refusal: Refusal) -> Error:
    error: Error = {"type": "error", "code": refusal.code, "message": refusal.message}
    if refusal.wait:
        error["retry_after"] = refusal.wait
    return error
