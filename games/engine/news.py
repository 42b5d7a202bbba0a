"""Which events a viewer is shown: all since their last move, however quick the replies were."""

from collections.abc import Collection
from typing import NamedTuple

from games.engine.position import Position
from games.engine.values import SIDES, Side
from games.engine.variants.events import Event

# A peek is part of a turn, and a pass is a turn that the player was not there for.
MOVES = ("move", "call")


class Item(NamedTuple):
    ply: int  # how many actions had been applied when it happened
    event: Event


def latest(position: Position) -> list[Item]:
    """What the last action brought about."""
    if position.previous is None or position.action is None:
        return []
    events = position.rules.kind.events(position.previous, position.action, position)
    return [Item(len(position.history()) - 1, event) for event in events]


def news(position: Position, seats: Collection[Side]) -> list[Item]:
    """Oldest first. For a spectator, an event stays until both sides have moved."""
    if not position.rules.kind.eventful:
        return []
    unmoved = set(seats or SIDES)
    items: dict[tuple[str, Side | None], Item] = {}
    step = position
    while unmoved and step.previous and step.action:
        for item in reversed(latest(step)):
            if item.event.lasts or step is position:
                # A second miss says all that the first did.
                items.setdefault((item.event.kind, item.event.side), item)
        if step.action.type in MOVES:
            unmoved -= set(seats) if step.previous.mover in seats else {step.previous.mover}
        step = step.previous
    return list(items.values())[::-1]
