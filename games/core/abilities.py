"""What a viewer may do to a game now. Pages are sent this list, and services enforce it."""

from typing import cast

from games.core.state import GameState, before_own_turn
from games.engine import Side, other

# Undo is the only way to make a game of any length, and every read replays it all.
LONGEST_LOG = 1000


def abilities(state: GameState, user_id: int | None) -> list[str]:
    """All but the moves themselves, which are the engine's to allow."""
    game = state.game
    seats = game.seats_of(user_id)
    if state.status == "waiting":
        if seats:
            return ["abort"]
        if game.challenged_id is None:
            return ["join"]
        return ["join", "abort"] if game.challenged_id == user_id else []
    can = ["review"] if state.result and _can_analyse(state) and state.position.previous else []
    if not seats:
        return can
    if not state.result:
        can.append("resign")
    can += _online(state, seats[0]) if game.is_online else _offline(state, undoer(state))
    if game.tally_x or game.tally_draw or game.tally_o:
        can.append("reset_tally")
    return can


def undoer(state: GameState) -> Side:
    """Whose move an undo takes back, in a game that is not online."""
    if state.game.computer_side:
        return other(cast(Side, state.game.computer_side))
    previous = state.position.previous
    return previous.mover if previous else "X"


def _offline(state: GameState, side: Side) -> list[str]:
    can = ["rematch"]
    if _can_undo(state, side):
        can.append("undo")
    if not state.result:
        if state.redo:
            can.append("redo")
        if _can_analyse(state) and not state.computer_to_move:
            can.append("hint")
    return can


def _online(state: GameState, side: Side) -> list[str]:
    game = state.game
    can = ["react"]
    if any(asker != side for _, asker in state.offers):
        can.append("decline")
    if state.result:
        if game.x_player_id and game.o_player_id and state.started_at is not None:
            can.append("rematch")
        return can
    can.append("draw" if state.under_way else "abort")
    asked = any(kind == "takeback" for kind, _ in state.offers)
    if not game.pool and (asked or _can_undo(state, side)):
        can.append("takeback")
    return can


def _can_undo(state: GameState, side: Side) -> bool:
    allowed = state.position.rules.kind.allows_undo and state.version < LONGEST_LOG
    return allowed and before_own_turn(state.position, side) is not None


def _can_analyse(state: GameState) -> bool:
    return state.position.rules.kind.searchable
