"""Sentences for players, made so that a site can translate them. The engine itself cannot."""

from typing import Self


class Text(str):
    """A string in English that remembers the template and the values that it was made from."""

    template: str
    plural_template: str | None = None
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        text = super().__new__(cls, template.format(**values) if values else template)
        text.template, text.values = template, values
        return text

    def fill(self, **values: object) -> "Text":
        """This template, with values for its placeholders."""
        return Text(self.template, **values)


def plural(one: str, many: str, count: int, **values: object) -> Text:
    """A text whose form depends on `{count}`."""
    text = Text(one if count == 1 else many, count=count, **values)
    text.template, text.plural_template = one, many
    return text


def one_of(choices: list[str]) -> str:
    """Such as "3, 4 or 5"."""
    *others, last = choices
    return Text("{others} or {last}", others=", ".join(others), last=last) if others else last


def sentences(first: Text, second: Text | None = None) -> Text:
    """One after the other. Not every language puts a space between them."""
    return Text("{first} {second}", first=first, second=second) if second else first
