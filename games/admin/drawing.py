"""A game's board and log as HTML. While it is in play, the admin sees what a spectator would."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.core import present
from games.core.loading import states_of
from games.models import Game, Move


def board_of(game: Game) -> SafeString:
    seen = present.state_for(states_of([game])[0], None)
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
    if game.rules.kind.hides_marks and not game.ended_at:
        return "Hidden until the game ends."
    rows = [(row.version, _describe(row, game.size)) for row in game.log.order_by("version")]
    return format_html_join("", "{}. {}<br>", rows)


def _describe(row: Move, size: int) -> str:
    words = f"{row.seat} {row.kind}".strip()
    for label, cell in ((":", row.cell), (", cheating at", row.cheat)):
        if cell is not None:
            words += f"{label} row {cell // size + 1}, column {cell % size + 1}"
    return words
