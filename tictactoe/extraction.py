"""Finds the sentences that the source marks for translation, without gettext's programs.

A tool for developers: it needs Babel, which the running site does not.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

ROOT = Path(__file__).resolve().parent.parent

Domain = Literal["django", "djangojs"]

SOURCES: dict[Domain, list[str]] = {
    "django": ["accounts/**/*.py", "games/**/*.py", "tictactoe/**/*.py", "templates/**/*.*"],
    "djangojs": ["static/js/**/*.js"],
}
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
    "Text": None,  # these two are the engine's
    "plural": (1, 2),
}

# The line, the sentence or its singular and plural, the notes for translators, and the context.
Found = tuple[int, str | tuple[str, ...], list[str], str | None]


def messages(domain: Domain) -> Catalog:
    """The template of a catalogue: every sentence, and no translations."""
    catalog = Catalog(domain=domain, charset="utf-8", fuzzy=False)
    for path in sources(domain):
        name = path.relative_to(ROOT).as_posix()
        for line, message, notes, context in found_in(path):
            catalog.add(message, locations=[(name, line)], auto_comments=notes, context=context)
    return catalog


def sources(domain: Domain) -> list[Path]:
    return sorted(path for pattern in SOURCES[domain] for path in ROOT.glob(pattern))


def found_in(path: Path) -> Iterator[Found]:
    text = path.read_text(encoding="utf-8")
    if path.suffix not in (".py", ".js"):
        # What a template becomes is Python only in its calls, and its indents mean nothing.
        text = "\n".join(line.lstrip() for line in templatize(text).splitlines())
    return extract(
        "javascript" if path.suffix == ".js" else "python",
        BytesIO(text.encode()),
        KEYWORDS,
        comment_tags=["Translators:"],
        options={"jsx": False, "parse_template_string": True},
    )
