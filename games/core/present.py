"""What a given viewer may see of a game. Pages, sockets and the API all go through here."""

import math
from typing import Any

from games.core.abilities import abilities
from games.core.boards import Board
from games.core.deadlines import turn_limit
from games.core.schemas import Clocks, Frame, Invite, Player, Replay, State
from games.core.state import CALLED_OFF, GameState
from games.engine import Position, Side, View
from games.infra import scheduler, site_time
from games.models import Game, Opponent, Unrated
from games.records.ladder import on_ladder

NO_WAIT = ("easy", "medium", "learner")


def state_for(state: GameState, user_id: int | None) -> State:
    game, result, turn = state.game, state.result, state.turn
    seats = game.seats_of(user_id)
    view = _view(state, state.position, seats)
    now = site_time.now()
    limit = turn_limit(state)
    return {
        "type": "state",
        "id": game.id,
        "version": state.version,
        "size": game.size,
        "win_length": game.win_length,
        "variant": game.variant,
        "title": Board.of(game).title,
        "options": game.options,
        "opponent": game.opponent,
        "board": view.board,
        "moves": view.moves,
        "last": view.last,
        "legal": view.legal if turn in seats else (),
        "cues": _current_cues(view, now - state.since),
        "turn": turn,
        "status": state.status,
        "winner": result.winner if result else None,
        "reason": result.reason if result else None,
        "line": (result.line or None) if result else None,
        "seats": seats,
        "players": {"X": player_of(game, "X"), "O": player_of(game, "O")},
        "can": [*view.actions, *abilities(state, user_id)] if turn else abilities(state, user_id),
        "rated": bool(game.pool),
        "unrated": str(Unrated(game.unrated).label) if game.unrated else None,
        "clock": _clocks(state, now),
        "countdown": round(max(0.0, limit.at - max(now, state.since)), 2) if limit else None,
        "offers": dict(state.offers),
        "tally": {"X": game.tally_x, "draw": game.tally_draw, "O": game.tally_o},
        # The next game's link is its key, so an onlooker gets it only for an online series.
        "next": state.next_id if seats or game.is_online else None,
        "thinking": turn == game.computer_side,
        "warming_up": _is_warming_up(state),
        "ladder": on_ladder(game) and not state.undone,
        "step": game.step,
        "invite": _invite(game, seats) if state.status == "waiting" else None,
    }


def replay_for(state: GameState, user_id: int | None) -> Replay:
    """The game so far, one frame an action. While marks are hidden, only the present is shown."""
    seats = state.game.seats_of(user_id)
    secret = state.position.rules.kind.hides_marks and not state.result
    frames: list[Frame] = []
    for position in [state.position] if secret else state.positions():
        view = _view(state, position, seats)
        line = (position.outcome.line or None) if position.outcome else None
        cues = _current_cues(view, age=math.inf)
        frames.append({"board": view.board, "last": view.last, "cues": cues, "line": line})
    return {"frames": frames}


def player_of(game: Game, side: Side) -> Player | None:
    """None for a seat that nobody has taken."""
    rating, change = (
        (game.x_rating, game.x_change) if side == "X" else (game.o_rating, game.o_change)
    )
    if game.voided:
        change = None
    if user := game.player(side):
        return {
            "name": user.username,
            "kind": "guest" if user.is_guest else "bot" if user.is_bot else "account",
            "rating": rating,
            "change": change,
        }
    if side == game.computer_side:
        name = str(Opponent(game.opponent).label)
        return {"name": name, "kind": "computer", "rating": None, "change": None}
    if game.status == "waiting" or game.reason in CALLED_OFF:
        return None
    return {"name": "Anonymous", "kind": "deleted", "rating": rating, "change": change}


def _view(state: GameState, position: Position, seats: tuple[Side, ...]) -> View:
    # Two players at one device see what the one to move sees.
    seat = position.mover if len(seats) == 2 else seats[0] if seats else None
    return position.view(seat, ended=state.result is not None)


def _current_cues(view: View, age: float) -> dict[str, Any]:
    """The engine has no clock, so a cue that lasts only for a moment runs out here."""
    if "flash" in view.cues and age > view.cues["flash"]["seconds"]:
        return {name: cue for name, cue in view.cues.items() if name != "flash"}
    return view.cues


def _clocks(state: GameState, now: float) -> Clocks | None:
    if state.game.clock_initial is None:
        return None
    return {
        "initial": state.game.clock_initial,
        "increment": state.game.clock_increment,
        "X": round(state.time_left("X", now), 2),
        "O": round(state.time_left("O", now), 2),
        "running": state.running_clock,
    }


def _invite(game: Game, seats: tuple[Side, ...]) -> Invite:
    return {
        "code": game.code if seats else None,
        "challenged": game.challenged.username if game.challenged else None,
        "listed": game.listed,
    }


def _is_warming_up(state: GameState) -> bool:
    waits = state.computer_to_move and state.game.opponent not in NO_WAIT
    return waits and not scheduler.is_warm()
