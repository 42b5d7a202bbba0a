from __future__ import annotations

from typing import TYPE_CHECKING, Any

from games.engine.board import put
from games.engine.lines import LineTable, line_table
from games.engine.text import Text
from games.engine.values import SIDES, Side, other
from games.engine.variants.base import Option, Variant
from games.engine.variants.events import Event, Words

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


EDGES = {
    "marks": Words(Text("{side} started with two marks."), Text("You started with two marks.")),
    "line": Words(
        Text("{side} needs only {shorter} in a row; {other} needs {length}."),
        Text("You need only {shorter} in a row; {other} needs {length}."),
        Text("{side} needs only {shorter} in a row; you need {length}."),
    ),
}


class Unfair(Variant):
    name = "unfair"
    title = Text("Unfair")
    summary = Text(
        "One side gets an edge: two marks to start with, or a line one shorter. "
        "Give it to the weaker player, or see how long you last against it."
    )
    sizes = (5, 6, 7, 8, 9)
    default_size = 6  # the search proves it a draw; with two marks, X wins 7×7 by force
    options = (
        Option("favoured", Text("Favoured side"), {"X": "X", "O": "O"}, "O"),
        Option(
            "edge",
            Text("Edge"),
            {"marks": Text("Two marks to start with"), "line": Text("A line one shorter")},
            "marks",
        ),
    )

    def win_lengths(self, size: int) -> tuple[int, ...]:
        # With three in a row, either edge wins in two moves.
        return tuple(range(4, size + 1))

    def default_win_length(self, size: int) -> int:
        # With four in a row, two marks win in three moves.
        return max(5, super().default_win_length(size))

    def line_table(self, rules: Rules, side: Side) -> LineTable:
        return line_table(rules.size, _needed(rules, side))

    def first_board(self, rules: Rules) -> str:
        board = super().first_board(rules)
        if rules.options["edge"] == "marks":
            # A knight's move apart: marks that shared a line would all but win on their own.
            middle = rules.size // 2 * (rules.size + 1)
            for cell in (middle - rules.size, middle + rules.size - 1):
                board = put(board, cell, rules.options["favoured"])
        return board

    def cues(self, position: Position) -> dict[str, Any]:
        needs = {side: _needed(position.rules, side) for side in SIDES}
        return {} if needs["X"] == needs["O"] else {"needs": needs}

    def reminder(self, rules: Rules) -> Event:
        side, length = rules.options["favoured"], rules.win_length
        words = EDGES[rules.options["edge"]]
        words = words.fill(side=side, shorter=length - 1, other=other(side), length=length)
        return Event("reminder", words, side)


def _needed(rules: Rules, side: Side) -> int:
    shorter = rules.options["edge"] == "line" and rules.options["favoured"] == side
    return rules.win_length - 1 if shorter else rules.win_length
