"""Puts the engine's sentences into a viewer's language."""

from functools import lru_cache
from typing import cast

from django.utils import translation
from django.utils.functional import Promise, lazy

from games.engine import IllegalMove, InvalidRules, Text
from tictactoe.refusal import Refusal


def translated(text: object) -> str:
    """In the active language. What is not a Text, such as a side or a number, stays as it is."""
    if not isinstance(text, Text):
        return str(text)
    if text.plural_template:
        count = int(str(text.values["count"]))
        template = translation.ngettext(text.template, text.plural_template, count)
    else:
        template = translation.gettext(text.template)
    values = {name: translated(value) for name, value in text.values.items()}
    return template.format(**values) if values else template


_lazily = lazy(translated, str)


def translated_lazy(text: object) -> Promise:
    return cast(Promise, _lazily(text))


@lru_cache(maxsize=1024)
def translated_into(language: str, text: Text) -> str:
    with translation.override(language):
        return translated(text)


def refusal_of(error: IllegalMove | InvalidRules, code: str | None = None) -> Refusal:
    return Refusal(code or error.code, translated_lazy(error.message))
