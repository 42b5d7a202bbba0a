"""Games as lists show them: to the history page, a profile and the API."""

from datetime import datetime
from typing import Literal

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from accounts.models import User
from games.core import present
from games.core.loading import states_of
from games.core.replies import Player, State
from games.core.state import CALLED_OFF
from games.engine import SIDES, VARIANTS, Side
from games.models import Game

Result = Literal["win", "draw", "loss", "X", "O", "called_off", "unfinished"]


class Summary(TypedDict):
    id: str
    variant: str
    size: int
    win_length: int
    opponent: str
    players: dict[Side, Player | None]
    seats: tuple[Side, ...]
    status: str
    board: str
    turn: Side | None
    winner: str | None
    reason: str | None
    result: Result  # for this player; on one device, the side that won
    rated: bool
    voided: bool
    created_at: datetime
    ended_at: datetime | None


def summaries(games: list[Game], player: User) -> list[Summary]:
    """Told from `player`'s side. A game in play shows only what `player` may see of it.

    One that is too damaged to draw is left out.
    """
    in_play = states_of(game for game in games if not game.ended_at)
    views = {state.game.id: present.state_for(state, player.pk) for state in in_play}
    return [
        _summary(game, game.seats_of(player.pk), views.get(game.id))
        for game in games
        if game.id in views or (game.ended_at and game.variant in VARIANTS)
    ]


def _summary(game: Game, seats: tuple[Side, ...], view: State | None) -> Summary:
    return {
        "id": game.id,
        "variant": game.variant,
        "size": game.size,
        "win_length": game.win_length,
        "opponent": game.opponent,
        "players": {side: present.player_of(game, side) for side in SIDES},
        "seats": seats,
        "status": game.status,
        "board": view["board"] if view else game.board,
        "turn": view["turn"] if view else None,
        "winner": game.winner or None,
        "reason": game.reason or None,
        "result": _result(game, seats),
        "rated": game.is_rated,
        "voided": game.voided,
        "created_at": game.created_at,
        "ended_at": game.ended_at,
    }


def _result(game: Game, seats: tuple[Side, ...]) -> Result:
    if not game.ended_at:
        return "unfinished"
    if not game.winner:
        return "called_off" if game.reason in CALLED_OFF else "draw"
    if len(seats) == 2:
        return "X" if game.winner == "X" else "O"
    return "win" if game.winner in seats else "loss"
