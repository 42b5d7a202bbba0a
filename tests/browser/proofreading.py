"""Reads a page as it stands, for English that is left and for text that is cut off."""

import re
from pathlib import Path

import pytest

from tests.browser.steps import LAPTOP, PHONE

ALL_TEXT = (Path(__file__).parent / "all_text.js").read_text(encoding="utf-8")
CUT_TEXT = (Path(__file__).parent / "cut_text.js").read_text(encoding="utf-8")
ENGLISH_WORD = re.compile(r"(?<![^\W\d])[A-Za-z]{2,}(?![^\W\d])")
UNFILLED = re.compile(r"%\(\w+\)s|\{\w+\}")


def cut_text(page):
    return page.evaluate(CUT_TEXT)


def english(page, users_text, root="html"):
    """`users_text` is a pattern for what users typed, which stays as it is."""
    texts = {re.sub(users_text, "", text).strip() for text in page.evaluate(ALL_TEXT, root)}
    return sorted(text for text in texts if ENGLISH_WORD.search(text) or UNFILLED.search(text))


class Proofreader:
    """Gathers faults, so that one run reports them all. Each is named where it was first seen."""

    def __init__(self, users_text):
        self.users_text, self.faults = users_text, {}

    def read(self, page, scene):
        self.read_words(page, scene)
        # Starting at the size that the page has saves one resize.
        for screen in (PHONE, LAPTOP) if page.viewport_size == PHONE else (LAPTOP, PHONE):
            page.set_viewport_size(screen)
            for fault in cut_text(page):
                self.faults.setdefault(f"{fault} at {screen['width']} px", scene)

    def read_words(self, page, scene, root="html"):
        for text in english(page, self.users_text, root):
            self.faults.setdefault(f"English: {text!r}", scene)

    def check(self):
        if self.faults:
            pytest.fail(self.report(), pytrace=False)

    def report(self):
        return "\n".join(f"{scene}: {fault}" for fault, scene in self.faults.items())
