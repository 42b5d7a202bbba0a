"""A game's board and log as HTML. While it is in play, the admin sees what a spectator would."""

from typing import Any

from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.core import present
from games.core.loading import Damaged, replayed
from games.core.openings import first_position
from games.models import Game


def board_of(game: Game) -> SafeString:
    try:
        seen = present.state_for(replayed(game), None)
    except Damaged as refusal:
        return escape(refusal.message)
    cells = [
        ("won" if cell in (seen["line"] or ()) else "", content.strip("."))
        for cell, content in enumerate(seen["board"])
    ]
    rows = [
        (format_html_join("", '<td class="{}">{}</td>', cells[start : start + game.size]),)
        for start in range(0, len(cells), game.size)
    ]
    return format_html(
        '<table class="drawn-board">{}</table>', format_html_join("", "<tr>{}</tr>", rows)
    )


def log_of(game: Game) -> str:
    try:
        first = first_position(game)
    except ValueError:  # its rules or its opening
        return Damaged().message
    if first.rules.kind.hides_marks and not game.ended_at:
        return _("Hidden until the game ends.")
    opening: list[Any] = [("–", side, *action) for side, action in first.turns()]
    log = game.log.order_by("version").values_list("version", "seat", "kind", "cell", "cheat")
    rows = [(row[0], _describe(game.size, *row[1:])) for row in [*opening, *log]]
    return format_html_join("", "{}. {}<br>", rows)


def _describe(size: int, seat: str, kind: str, cell: int | None, cheat: int | None) -> str:
    words = f"{seat} {kind}".strip()
    if cell is None:
        return words
    words = f"{words}: {_place(size, cell)}"
    if cheat is None:
        return words
    return _("{move}, cheating at {cell}").format(move=words, cell=_place(size, cheat))


def _place(size: int, cell: int) -> str:
    return _("row {row}, column {column}").format(row=cell // size + 1, column=cell % size + 1)
