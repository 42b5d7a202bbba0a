"""What a viewer may do to a game. Pages are sent these lists, and services enforce them."""

from typing import cast

from games.core.state import GameState, before_own_turn
from games.engine import Side, other

# Undo is the only way to make a game of any length, and every read replays it all.
LONGEST_LOG = 1000


def abilities(state: GameState, user_id: int | None) -> list[str]:
    """What may be done now, but for the moves themselves, which are the engine's to allow."""
    game, kind = state.game, state.position.rules.kind
    seats = game.seats_of(user_id)
    if state.status == "waiting":
        if seats:
            return ["abort"]
        if game.challenged_id is None:
            return ["join"]
        return ["join", "abort"] if game.challenged_id == user_id else []
    can = ["replay"] if state.result or not kind.hides_marks else []
    if state.result and kind.analysable and state.position.previous:
        can.append("review")
    if not seats:
        return can
    if not state.result:
        can.append("resign")
    allowed = allowances(state, seats)
    can += _online(state, seats[0], allowed) if game.is_online else _offline(state, allowed)
    has_tally = game.tally_x or game.tally_draw or game.tally_o
    if has_tally and (state.may_meet_again or not game.is_online):
        can.append("reset_tally")
    if state.declined:
        return [action for action in can if action not in declined_offers(state, seats)]
    return can


def declined_offers(state: GameState, seats: tuple[Side, ...]) -> list[str]:
    """This player's, but for any that the other has since made in turn."""
    standing = dict(state.offers)
    return [kind for kind, side in state.declined if side in seats and kind not in standing]


def allowances(state: GameState, seats: tuple[Side, ...]) -> list[str]:
    """Actions that come and go with the turn, so that a page can keep their buttons in place."""
    game, kind = state.game, state.position.rules.kind
    playing = state.status == "playing"
    if not seats:
        return []
    goes_back = kind.allows_undo and game.allows_takeback
    own = list(kind.other_actions) if playing else []
    if game.is_online:
        # From a set position, it could reach back into moves that neither player made.
        takes_back = playing and goes_back and not (game.pool or game.opening)
        return [*own, "takeback"] if takes_back else own
    allowed = {
        "undo": goes_back,
        "redo": goes_back and playing,
        "hint": kind.analysable and game.allows_help and playing,
    }
    return own + [action for action, in_this_game in allowed.items() if in_this_game]


def undoer(state: GameState) -> Side:
    """Whose move an undo takes back, in a game that is not online."""
    if state.game.computer_side:
        return other(cast(Side, state.game.computer_side))
    previous = state.position.previous
    return previous.mover if previous else "X"


def _offline(state: GameState, allowed: list[str]) -> list[str]:
    can = ["rematch"] if state.game.allows_rematch else []
    # A new game calls this one off too, but its time might start to run at once.
    if can and state.is_timed and state.position.previous and not state.result:
        can.append("abort")
    if "undo" in allowed and _has_move_to_undo(state, undoer(state)):
        can.append("undo")
    if "redo" in allowed and state.redo:
        can.append("redo")
    if "hint" in allowed:
        can += ["analyse"] if state.computer_to_move else ["analyse", "hint"]
    return can


def _online(state: GameState, side: Side, allowed: list[str]) -> list[str]:
    game = state.game
    both_here = state.may_meet_again
    can = ["react", "block"] if both_here else []
    if any(asker != side for _, asker in state.offers):
        can.append("decline")
    if state.result:
        if game.allows_rematch and both_here and state.started_at is not None:
            can.append("rematch")
        return can
    if not state.under_way and game.allows_abort:
        can.append("abort")
    if state.parted:  # a blocked player can ask for nothing
        return can
    if state.under_way:
        can.append("draw")
    if "takeback" in allowed and (
        _has_move_to_undo(state, side) or any(kind == "takeback" for kind, _ in state.offers)
    ):
        can.append("takeback")
    return can


def _has_move_to_undo(state: GameState, side: Side) -> bool:
    return state.version < LONGEST_LOG and before_own_turn(state.position, side) is not None
