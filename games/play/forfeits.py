"""What it comes to when one side resigns, runs out of time or stays away."""

from typing import NamedTuple

from games.core.state import GameState
from games.engine import Action, Side, other


class NextRow(NamedTuple):
    kind: str
    seat: str  # the loser, or whoever called it off; empty for a draw


def forfeit(state: GameState, kind: str, side: Side) -> NextRow:
    if state.game.is_online and state.game.allows_abort and not both_have_moved(state):
        return NextRow("withdrawn" if kind == "resign" else "aborted", side)
    if kind != "resign" and not state.position.can_make_line(other(side)):
        return NextRow(kind, "")
    return NextRow(kind, side)


def both_have_moved(state: GameState) -> bool:
    """A turn that passed or a peek starts the clocks, but is no move."""
    movers = {side for side, action in state.position.turns() if action.type == "move"}
    return state.under_way and len(movers) == 2


def missed_turn(state: GameState, side: Side) -> NextRow:
    """The turn passes. If that would lose the game, it is a loss on time like any other."""
    loses = state.position.apply(Action("pass")).outcome
    if loses and (ending := forfeit(state, "timeout", side)) != ("timeout", side):
        return ending
    return NextRow("pass", side)
