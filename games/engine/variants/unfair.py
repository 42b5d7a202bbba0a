from __future__ import annotations

from typing import TYPE_CHECKING, Any

from games.engine.board import put
from games.engine.lines import LineTable, line_table
from games.engine.text import Text
from games.engine.values import Side, other
from games.engine.variants.base import Option, Variant

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


class Unfair(Variant):
    name = "unfair"
    title = Text("Unfair")
    summary = Text(
        "One side gets an edge: two marks to start with, or a line one shorter. "
        "Give it to the weaker player, or see how long you last against it."
    )
    sizes = (5, 6, 7, 8, 9)
    default_size = 7
    options = (
        Option("favoured", Text("Favoured side"), {"X": "X", "O": "O"}, "X"),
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

    def line_table(self, rules: Rules, side: Side) -> LineTable:
        shorter = rules.options["edge"] == "line" and rules.options["favoured"] == side
        return line_table(rules.size, rules.win_length - shorter)

    def first_board(self, rules: Rules) -> str:
        board = super().first_board(rules)
        if rules.options["edge"] == "marks":
            # A knight's move apart: marks that shared a line would all but win on their own.
            middle = rules.size // 2 * (rules.size + 1)
            for cell in (middle - rules.size, middle + rules.size - 1):
                board = put(board, cell, rules.options["favoured"])
        return board

    def cues(self, position: Position) -> dict[str, Any]:
        rules = position.rules
        side, length = rules.options["favoured"], rules.win_length
        if rules.options["edge"] == "marks":
            return {"note": Text("{side} started with two marks.", side=side)}
        note = Text("{side} needs only {shorter} in a row; {other} needs {length}.")
        return {"note": note.fill(side=side, shorter=length - 1, other=other(side), length=length)}
