"""A made-up language: English with every letter accented, and every word 40% longer.

It is built from what `tictactoe.extraction` finds, so a sentence that a translator would never
be given stays in English. It borrows the code of Greek, whose dates have no Latin letters and
whose numbers have a decimal comma.
"""

import math
import re
from pathlib import Path
from string import ascii_letters

import allauth
import django
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tictactoe import extraction

CODE = "el"
ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ")
# Placeholders, tags and entities, which a translator leaves alone.
KEPT = re.compile(r"(%(?:\(\w+\))?[-#0-9.]*[sdrf%]|\{[^{}]*\}|<[^>]+>|&\w+;)")
LIBRARIES = [
    Path(django.__file__).parent / "conf",
    Path(django.__file__).parent / "contrib/auth",
    Path(allauth.__file__).parent,
]


def translate(text):
    parts = KEPT.split(text)
    parts[::2] = [re.sub("[A-Za-z]+", _word, part) for part in parts[::2]]
    return "".join(parts)


def build(folder):
    """Writes the language's catalogues into a folder for LOCALE_PATHS."""
    target = folder / CODE / "LC_MESSAGES"
    target.mkdir(parents=True)
    _write(target / "django.mo", [*_library_messages(), *extraction.messages("django")])
    _write(target / "djangojs.mo", extraction.messages("djangojs"))
    return folder


def _word(match):
    word = match[0]
    if len(word) > 1:
        word += word[: math.ceil(0.4 * len(word))].lower()
    return word.translate(ACCENTED)


def _library_messages():
    for library in LIBRARIES:
        with (library / "locale/en/LC_MESSAGES/django.po").open("rb") as file:
            yield from read_po(file)


def _write(path, messages):
    catalog = Catalog(locale=CODE, charset="utf-8", fuzzy=False)
    for message in messages:
        if message.id:
            forms = message.id
            text = tuple(map(translate, forms)) if message.pluralizable else translate(forms)
            catalog.add(forms, text, context=message.context)
    with path.open("wb") as file:
        write_mo(file, catalog)
