"""Everything that is settled before the first move."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any

from games.engine.errors import InvalidRules
from games.engine.lines import LineTable
from games.engine.text import Text, one_of
from games.engine.values import SIDES, Line, Side
from games.engine.variants import VARIANTS
from games.engine.variants.base import Variant

BAD_VARIANT = Text("The variant must be {allowed}.")
BAD_SIZE = Text("The board size for {variant} must be {allowed}.")
BAD_WIN_LENGTH = Text("The win length on {size}×{size} {variant} must be {allowed}.")
BAD_OPTION = Text("The option “{name}” must be {allowed}.")
BAD_OPTIONS = Text("{variant} takes only these options: {names}.")
NO_OPTIONS = Text("{variant} takes no options.")


@dataclass(frozen=True, init=False)
class Rules:
    size: int
    win_length: int
    variant: str
    options: Mapping[str, Any] = field(hash=False)
    seed: int = field(repr=False)  # a secret during play, so it stays out of logs

    def __init__(
        self,
        size: int | None = None,
        win_length: int | None = None,
        variant: str = "classic",
        options: Mapping[str, Any] | None = None,
        seed: int = 0,
    ) -> None:
        kind = VARIANTS[_chosen(VARIANTS, variant, BAD_VARIANT)]
        if size is None:
            size = kind.default_size
        _chosen(kind.sizes, size, BAD_SIZE, variant=kind.title)
        if win_length is None:
            win_length = kind.default_win_length(size)
        _chosen(kind.win_lengths(size), win_length, BAD_WIN_LENGTH, size=size, variant=kind.title)
        if type(seed) is not int:
            raise InvalidRules(Text("The seed must be a whole number."))
        vars(self).update(
            size=size,
            win_length=win_length,
            variant=kind.name,
            options=MappingProxyType(_filled_in(kind, {} if options is None else options)),
            seed=seed,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        # A read-only mapping cannot be pickled or copied.
        return Rules, (self.size, self.win_length, self.variant, dict(self.options), self.seed)

    @cached_property
    def kind(self) -> Variant:
        return VARIANTS[self.variant]

    @cached_property
    def tables(self) -> Mapping[Side, LineTable]:
        return {side: self.kind.line_table(self, side) for side in SIDES}

    def lines(self, side: Side) -> tuple[Line, ...]:
        """The lines that win for `side`."""
        return self.tables[side].lines

    @property
    def turn_seconds(self) -> int | None:
        """How long a turn may take before the server passes it, if there is a limit."""
        return self.kind.turn_seconds(self)


def rating_pool(rules: Rules) -> str | None:
    """The rating that games by these rules count towards, or None if they are never rated."""
    rated = rules.kind.rated_boards.get((rules.size, rules.win_length))
    return rated.pool if rated else None


def _filled_in(kind: Variant, given: Mapping[str, Any]) -> dict[str, Any]:
    names = [option.name for option in kind.options]
    if not isinstance(given, Mapping) or any(name not in names for name in given):
        message = BAD_OPTIONS if names else NO_OPTIONS
        raise InvalidRules(message.fill(variant=kind.title, names=", ".join(names)))
    return {
        name: _chosen(choices, given.get(name, default), BAD_OPTION, name=name)
        for name, _label, choices, default in kind.options
    }


def _chosen(choices: Iterable[Any], given: object, refusal: Text, **values: object) -> Any:
    """The choice that `given` names. Text may differ in case and spacing; types may not."""
    for choice in choices:
        if type(choice) is type(given) and _folded(choice) == _folded(given):
            return choice
    raise InvalidRules(refusal.fill(allowed=one_of(list(map(str, choices))), **values))


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value
