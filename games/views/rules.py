from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.core.present import cues_of, told_to
from games.core.replies import Frame
from games.core.wording import translated
from games.engine import VARIANTS, Position, Variant
from games.engine.guide import CHAPTERS
from games.engine.news import latest


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    chapters = list(map(_chapter, VARIANTS.values()))
    pictures = {
        name: [_picture(example.position()) for example in chapter.examples]
        for name, chapter in CHAPTERS.items()
    }
    return render(request, "rules/rules.html", {"chapters": chapters, "pictures": pictures})


def _chapter(kind: Variant) -> dict[str, Any]:
    points, examples = CHAPTERS[kind.name]
    return {
        "name": kind.name,
        "title": translated(kind.title),
        "summary": translated(kind.summary),
        "points": list(map(translated, points)),
        "captions": [translated(example.caption) for example in examples],
    }


def _picture(position: Position) -> Frame:
    """As a spectator would see it."""
    view = position.view(None)
    return {
        "board": view.board,
        "turn": position.turn,
        "last": view.last,
        "cues": cues_of(view) | told_to((), position.rules, latest(position)),
        "line": position.outcome.line if position.outcome else None,
    }
