"""Small pieces of interface that any template may draw."""

from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache
from math import isqrt
from typing import Any

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext

register = template.Library()

DENSE_FROM = 6  # as in board.js


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def mark(side: str) -> SafeString:
    return format_html(
        '<svg class="mark {0}" role="img" aria-label="{1}"><use href="#mark-{0}"/></svg>',
        side.lower(),
        side,
    )


@register.simple_tag
def local_time(moment: datetime, style: str = "full") -> SafeString:
    """A time in UTC, which the browser rewrites in its own zone: "full", "date" or "ago"."""
    moment = moment.astimezone(UTC)
    text = date_format(moment, "d M Y")
    if style != "date":
        text = gettext("%(date)s, %(time)s UTC") % {"date": text, "time": f"{moment:%H:%M}"}
    return format_html(
        '<time datetime="{}" data-style="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        style,
        text,
    )


@register.filter
def seconds(count: int) -> str:
    return ngettext("%(count)s second", "%(count)s seconds", count) % {"count": count}


@register.filter
def minutes(count: int) -> str:
    return ngettext("%(count)s minute", "%(count)s minutes", count) % {"count": count}


@register.inclusion_tag("partials/nav_item.html", takes_context=True)
def nav_item(context: template.Context, name: str, label: str, picture: str) -> dict[str, Any]:
    match = getattr(context.get("request"), "resolver_match", None)
    current = match is not None and match.url_name == name
    return {"name": name, "label": label, "picture": picture, "current": current}


@register.simple_tag
def mini_board(
    board: str,
    line: Collection[int] | None = None,
    last: int | None = None,
    block: int | None = None,
    label: str = "",
) -> SafeString:
    """A board as one SVG picture. Without a label it is hidden from screen readers."""
    size = isqrt(len(board))
    shapes = [
        _cell(*divmod(cell, size), content, won=cell in (line or ()), last=cell == last)
        for cell, content in enumerate(board)
    ]
    if size >= DENSE_FROM:
        shapes.insert(0, f'<rect class="grout" width="{size}" height="{size}" rx=".3"/>')
    if block:
        rules = "".join(f"M{n} 0v{size}M0 {n}h{size}" for n in range(block, size, block))
        shapes.append(f'<path class="board-blocks" d="{rules}"/>')
    margin = size / 25
    return format_html(
        '<svg class="mini-board" viewBox="{0} {0} {1} {1}" {2}>{3}</svg>',
        f"{-margin:g}",
        f"{size + 2 * margin:g}",
        format_html('role="img" aria-label="{}"', label) if label else _DECORATIVE,
        mark_safe("".join(shapes)),  # numbers and fixed words only
    )


_DECORATIVE = mark_safe('aria-hidden="true"')


@cache
def _cell(row: int, column: int, content: str, *, won: bool, last: bool) -> str:
    tone = "dead" if content == "#" else "won" if won else "last" if last else ""
    tile = (
        f'<rect class="tile {tone}" x="{column}.05" y="{row}.05" width=".9" height=".9" rx=".14"/>'
    )
    if content not in "XO":
        return tile
    side = content.lower()
    place = f'x="{column}" y="{row}" width="1" height="1"'
    return f'{tile}<use class="{side}" href="#mark-{side}" {place}/>'
