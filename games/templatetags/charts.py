"""Statistics as SVG. The pictures are decorative, as a text equivalent goes beside each one.

Only numbers and class names are put into their markup.
"""

from datetime import UTC, datetime

from django import template
from django.utils.formats import get_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext

from games.models import Score, Statistic
from games.models.score import Results
from games.records.profile import FirstMoves

register = template.Library()

LEAST_SPAN = 40  # rating points, so that a steady rating is drawn flat
CELL = 100
GOOD, BAD = 60, 40  # percent


@register.filter
def record(results: Results) -> str:
    """Three counts, each with a plural of its own."""
    wins, draws, losses = results.wins, results.draws, results.losses
    return gettext("%(won)s, %(drawn)s, %(lost)s") % {
        "won": ngettext("%(count)s won", "%(count)s won", wins) % _count(wins),
        "drawn": ngettext("%(count)s drawn", "%(count)s drawn", draws) % _count(draws),
        "lost": ngettext("%(count)s lost", "%(count)s lost", losses) % _count(losses),
    }


@register.simple_tag
def result_bar(results: Results) -> SafeString:
    shapes, start = [], 0
    for name, count in (("win", results.wins), ("draw", results.draws), ("loss", results.losses)):
        shapes.append(f'<rect class="{name}" x="{start}" width="{count}" height="1"/>')
        start += count
    return _stretched("result-bar", f"0 0 {start} 1", "".join(shapes))


@register.inclusion_tag("records/rating.html")
def rating_card(score: Score) -> dict[str, object]:
    ratings = [rating for _, rating in score.curve] or [score.rating]
    return {
        "score": score,
        "first": ratings[0],
        "low": min(ratings),
        "high": max(ratings),
        "since": datetime.fromtimestamp(score.curve[0][0], UTC) if score.curve else None,
        "picture": _curve(ratings),
    }


@register.simple_tag
def heat_map(first_moves: FirstMoves) -> SafeString:
    """A square's size says how often its cell was chosen, and its colour how that scored."""
    size = first_moves.board.size
    most = max(tally.games for tally in first_moves.cells.values())
    width = size * CELL
    rules = "".join(f"M{n} 0v{width}M0 {n}h{width}" for n in range(CELL, width, CELL))
    squares = "".join(
        _square(*divmod(cell, size), tally, most) for cell, tally in first_moves.cells.items()
    )
    return mark_safe(
        f'<svg class="heat-map" viewBox="0 0 {width} {width}" aria-hidden="true">'
        f'<path d="{rules}"/>{squares}</svg>'
    )


@register.simple_tag
def heat_map_text(first_moves: FirstMoves) -> SafeString:
    items = []
    for cell, tally in sorted(first_moves.cells.items(), key=lambda item: -item[1].games):
        row, column = divmod(cell, first_moves.board.size)
        place = gettext("Row %(row)s, column %(column)s:") % {"row": row + 1, "column": column + 1}
        items.append((place, record(tally)))
    return format_html_join("", "<li><b>{}</b> {}</li>", items)


def _count(number: int) -> dict[str, str]:
    return {"count": f"{number:,}".replace(",", get_format("THOUSAND_SEPARATOR"))}


def _curve(ratings: list[int]) -> SafeString:
    span = max(max(ratings) - min(ratings), LEAST_SPAN)
    middle = (max(ratings) + min(ratings)) / 2
    points = " ".join(
        f"{index},{50 + 100 * (middle - rating) / span:.1f}" for index, rating in enumerate(ratings)
    )
    end = max(len(ratings) - 1, 1)
    shapes = f'<polygon points="0,110 {points} {end},110"/><polyline points="{points}"/>'
    return _stretched("curve", f"0 -5 {end} 115", shapes)


def _square(row: int, column: int, tally: Statistic, most: int) -> str:
    half = 32 + 15 * tally.games // most
    x, y = column * CELL + CELL // 2, row * CELL + CELL // 2
    tone = "good" if tally.percent >= GOOD else "bad" if tally.percent <= BAD else "even"
    return (
        f'<rect class="{tone}" x="{x - half}" y="{y - half}" '
        f'width="{2 * half}" height="{2 * half}" rx="10"/>'
        f'<text x="{x}" y="{y}">{tally.percent}</text>'
    )


def _stretched(name: str, box: str, shapes: str) -> SafeString:
    return format_html(
        '<svg class="{}" viewBox="{}" preserveAspectRatio="none" aria-hidden="true">{}</svg>',
        name,
        box,
        mark_safe(shapes),
    )
