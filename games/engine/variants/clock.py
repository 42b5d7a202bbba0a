from __future__ import annotations

from typing import TYPE_CHECKING

from games.engine.text import Text, plural
from games.engine.values import Action
from games.engine.variants.base import Option, Variant
from games.engine.variants.events import Event, Words
from games.engine.variants.misses import Misses

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


PASSED = Words(
    Text("{side} has missed {missed} of {limit} turns."),
    Text("You have missed {missed} of {limit} turns."),
)


class Clock(Variant):
    """The engine has no time of its own: the server applies a pass when a turn runs out."""

    name = "clock"
    title = Text("Beat the Clock")
    summary = Text(
        "You have a few seconds for each move, and then the turn passes. "
        "Miss three turns running and you lose."
    )
    sizes = (3, 4, 5, 6, 7, 8, 9)
    default_size = 5
    turns_can_be_missed = True
    eventful = True
    options = (
        Option(
            "seconds",
            Text("Time for a move"),
            {n: plural("{count} second", "{count} seconds", n) for n in range(3, 11)},
            5,
        ),
    )

    def turn_seconds(self, rules: Rules) -> int:
        return int(rules.options["seconds"])

    def first_memory(self, rules: Rules) -> Misses:
        return Misses()

    def move(self, position: Position, cell: int) -> Position:
        return self.place(position, cell, position.memory.cleared(position.mover))

    def special(self, position: Position, action: Action) -> Position:
        if action.type != "pass":
            return super().special(position, action)
        misses = position.memory.added(position.mover)
        return position.after(action, position.board, misses.outcome(position.mover), misses)

    def events(self, before: Position, action: Action, after: Position) -> list[Event]:
        return [after.memory.event(before.mover, PASSED)] if action.type == "pass" else []
