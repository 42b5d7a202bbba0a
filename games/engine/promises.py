"""What is known about each empty board, and so what Unbeatable can promise there."""

from functools import lru_cache

from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.text import Text
from games.engine.values import SIDES

# For each size, the longest line that X can force and the shortest that is a draw.
# The search proves these in the tests, 7/5 and 9/6 with the book. The lengths between are open.
LONGEST_WIN = {2: 2, 3: 2, 4: 3, 5: 3, 6: 4, 7: 4, 8: 4, 9: 4}
SHORTEST_DRAW = {2: 3, 3: 3, 4: 4, 5: 4, 6: 5, 7: 5, 8: 6, 9: 6}

PROMISES = {
    0: Text("On this board Unbeatable is proven never to lose: the best you can get is a draw."),
    1: Text(
        "On this board X can force a win. Unbeatable always wins as X, and as O it can be beaten."
    ),
    None: Text(
        "On this board Unbeatable plays its strongest, with no proof that it cannot be beaten."
    ),
}
SOLVED_VARIANTS = {
    ("decay", 3): Text(
        "This board is solved: X wins by force. "
        "Unbeatable always wins as X, and as O it punishes any slip."
    )
}
UNSOLVED_VARIANT = Text("Unbeatable plays its strongest here, with no proof that it cannot lose.")


@lru_cache(maxsize=64)
def is_classic_play(rules: Rules) -> bool:
    """Whether these rules have the classic lines and start, so that its proofs hold for them."""
    classic = Rules(rules.size, rules.win_length)
    return (
        rules.kind.searchable
        and all(rules.lines(side) == classic.lines(side) for side in SIDES)
        and Position.start(rules).board == Position.start(classic).board
    )


def proven_value(rules: Rules) -> int | None:
    """The value of the starting position for X, if Unbeatable can prove it in its time."""
    if not is_classic_play(rules):
        return None
    if rules.win_length <= LONGEST_WIN[rules.size]:
        return 1
    return 0 if rules.win_length >= SHORTEST_DRAW[rules.size] else None


def promise(rules: Rules) -> Text:
    """A sentence that says truthfully what Unbeatable means on this board."""
    if not rules.kind.searchable:
        return SOLVED_VARIANTS.get((rules.variant, rules.size), UNSOLVED_VARIANT)
    return PROMISES[proven_value(rules)]
