import pytest

from games.engine import VARIANTS, Position, Rules, analyse, promise
from games.engine.promises import proven_value

CLASSIC = VARIANTS["classic"]
BOARDS = [(size, length) for size in CLASSIC.sizes for length in CLASSIC.win_lengths(size)]
UNPROVEN = [(8, 5), (9, 5)]


@pytest.mark.parametrize("board", [each for each in BOARDS if each not in UNPROVEN], ids=str)
def test_the_search_proves_what_is_promised(board):
    value = proven_value(Rules(*board))
    assert value is not None
    assert analyse(Position.start(Rules(*board)), 60).value == value


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(), "never to lose"),
        (Rules(variant="clock"), "never to lose"),
        (Rules(7, 5), "never to lose"),
        (Rules(9, 6), "never to lose"),
        (Rules(4, 3), "X can force a win"),
        *[(Rules(*board), "no proof") for board in UNPROVEN],
        (Rules(5, 4, "portal"), "no proof"),
        (Rules(5, 4, "unfair"), "no proof"),
        (Rules(variant="blind"), "no proof"),
    ],
)
def test_the_promise_fits_the_rules(rules, words):
    assert words in promise(rules)
