"""What the server does to a game if nobody else does anything, and when.

A hold after an outage may put a deadline off: see `holds`.
"""

from typing import NamedTuple

from games.core.state import GameState

DAY = 24 * 3600
INVITE_LASTS = DAY
UNTIMED_TURN = 7 * DAY
FIRST_MOVE = 30
CLAIM_AFTER = 30
# The most that one move can be forgiven for its time on the network.
MAX_LAG = 0.5
# A computer's move is started at once. Any process starts it again if it has not come by then.
COMPUTER_OVERDUE = 5


class Deadline(NamedTuple):
    at: float
    kind: str  # "expired", "timeout", "pass" or "computer"


def next_deadline(state: GameState) -> Deadline | None:
    if state.result:
        return None
    if state.started_at is None:
        return Deadline(state.since + INVITE_LASTS, "expired")
    if state.computer_to_move:
        return Deadline(state.since + COMPUTER_OVERDUE, "computer")

    deadlines = [limit] if (limit := turn_limit(state)) else []
    if side := state.running_clock:
        deadlines.append(Deadline(state.since + state.time_left(side, state.since), "timeout"))
    if deadlines:
        at, kind = min(deadlines)
        return Deadline(at + MAX_LAG, kind)
    return Deadline(state.since + UNTIMED_TURN, "timeout") if state.game.is_online else None


def turn_limit(state: GameState) -> Deadline | None:
    """A limit on this one turn, which the page counts down beside any clocks."""
    if state.turn is None or state.computer_to_move:
        return None
    seconds = state.position.rules.turn_seconds
    if seconds and state.position.previous:
        return Deadline(state.since + seconds, "pass")
    if not state.under_way and is_timed_online(state):
        return Deadline(state.since + FIRST_MOVE, "timeout")
    return None


def is_timed_online(state: GameState) -> bool:
    return state.game.is_online and state.is_timed


def is_claimable(state: GameState) -> bool:
    """Whether a player who stayed away now would give the other the right to claim the win."""
    return state.under_way and not state.result and is_timed_online(state)


def lag_allowance(state: GameState, now: float, thought: float | None) -> float:
    """How much of this turn was the network's, by the player's own timing and within the limit."""
    return 0 if thought is None else min(MAX_LAG, max(0.0, now - state.since - thought))
