"""After an outage, a player's time stands still until they are back, or for GRACE at most."""

import math

from games.core.state import GameState
from games.engine import Side
from games.infra import site_time

GRACE = 15


def held(state: GameState, until: float = math.inf) -> float:
    """For how many seconds of this turn the time stands still, up to `until`."""
    outages = site_time.outages()
    if not outages or outages[-1] + GRACE < state.since or state.turn is None:
        return 0
    returns, seconds, counted_to = returns_of(state, state.turn), 0.0, state.since
    for outage in outages:
        if _interrupted(state, outage):
            end = min(until, outage + GRACE, *(at for at in returns if at >= outage))
            seconds += max(0.0, end - max(counted_to, outage - site_time.BEAT))
            counted_to = max(counted_to, end)
    return seconds


def awaited(state: GameState, user_id: int | None) -> list[Side]:
    """This user's seats whose time is standing still for them, or would on their turn."""
    outages = site_time.outages()
    if not outages or site_time.now() > outages[-1] + GRACE:
        return []
    if not _interrupted(state, outages[-1]):
        return []
    seats = state.game.seats_of(user_id)
    return [side for side in seats if max(returns_of(state, side), default=0) < outages[-1]]


def _interrupted(state: GameState, outage: float) -> bool:
    began = state.started_at is not None and state.started_at <= outage
    return began and state.is_timed and not state.result


def returns_of(state: GameState, side: Side) -> list[float]:
    returns: list[float] = state.game.x_back_at if side == "X" else state.game.o_back_at
    return returns
