"""The commands, on a board small enough to do in full."""

from itertools import islice

import pytest

from games.engine import Rules
from games.engine.book import Book, key
from games.engine.offline import book as command
from games.engine.offline import proving
from tests.positions import after

RULES = Rules(4, 4)


@pytest.fixture
def path(tmp_path):
    command.make(RULES, tmp_path / "book.txt")
    return tmp_path / "book.txt"


def test_a_book_that_was_made_passes_the_check(path):
    assert command.check(RULES, path) == []


def test_a_book_that_was_interrupted_is_sound_and_can_be_finished(path):
    whole, part = path.read_text(), Book()
    list(islice(proving.grow(part, RULES), 60))
    path.write_text(str(part))
    assert part.starred
    assert command.check(RULES, path) == ["book.txt is unfinished."]
    command.make(RULES, path)
    assert path.read_text() == whole


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (key(after([0, 4, 1, 5, 2, 9], 4, 4)), "it is not proven"),
        (key(after([0, 4, 1, 5, 2, 9], 4, 4)) + " *", "there is no answer in time"),
        ("x" + "." * 15, "it is not written as its key"),
    ],
)
def test_a_false_line_is_named(path, line, fault):
    path.write_text(f"{line}\n{path.read_text()}")
    [found] = command.check(RULES, path)
    assert found.startswith(f"book.txt, line 1: {fault}")
