from __future__ import annotations

from typing import TYPE_CHECKING, Any

from games.engine.lines import LineTable, line_table
from games.engine.text import Text
from games.engine.values import Side
from games.engine.variants.base import Variant

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules


class Portal(Variant):
    name = "portal"
    title = Text("Portal")
    summary = Text(
        "The edges wrap round, so a line can run off one side and on at the other. "
        "No cell is a corner, and no line is safe against a wall."
    )
    sizes = (4, 5, 6, 7, 8, 9)
    default_size = 6

    def line_table(self, rules: Rules, side: Side) -> LineTable:
        return line_table(rules.size, rules.win_length, wraps=True)

    def cues(self, position: Position) -> dict[str, Any]:
        return {"wraps": True}
