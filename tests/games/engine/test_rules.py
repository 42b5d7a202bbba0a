import pickle
import subprocess
import sys

import pytest

from games.engine import VARIANTS, InvalidRules, Rules, rating_pool


def test_default_win_lengths():
    assert [Rules(size).win_length for size in range(2, 10)] == [2, 3, 3, 4, 5, 5, 6, 6]


def test_defaults_are_filled_in_so_that_equal_rules_are_equal():
    spelled_out = Rules(5, 4, "clock", {"seconds": 5})
    assert Rules(variant="clock") == spelled_out
    assert hash(Rules(variant="clock")) == hash(spelled_out)
    assert Rules(variant="clock", options={"seconds": 6}) != spelled_out
    assert pickle.loads(pickle.dumps(spelled_out)) == spelled_out


def test_letter_case_and_spaces_do_not_matter():
    typed = Rules(variant=" Unfair ", options={"favoured": "o ", "edge": "LINE"})
    assert (typed.variant, dict(typed.options)) == ("unfair", {"favoured": "O", "edge": "line"})


def test_rules_cannot_be_changed():
    rules = Rules(variant="clock")
    with pytest.raises(AttributeError):
        rules.size = 4
    with pytest.raises(TypeError):
        rules.options["seconds"] = 4


def test_the_seed_stays_out_of_logs():
    assert "987654" not in repr(Rules(seed=987654))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"size": 1}, "board size for Classic must be 2, 3, 4, 5, 6, 7, 8 or 9"),
        ({"size": 10**100}, "board size"),
        ({"size": "3"}, "board size"),
        ({"size": 3.0}, "board size"),
        ({"size": 4, "win_length": 2}, "win length on 4×4 Classic must be 3 or 4"),
        ({"size": 4, "win_length": 5}, "win length"),
        ({"variant": "chess"}, "variant must be classic, "),
        ({"variant": None}, "variant must be"),
        ({"variant": "portal", "size": 3}, "Portal must be 4, "),
        ({"variant": "sabotage", "size": 3}, "Sabotage must be 4, "),
        ({"variant": "unfair", "size": 4}, "Unfair must be 5, "),
        ({"variant": "cheater", "size": 4}, "Cheater must be 5, "),
        ({"variant": "ultimate", "size": 3}, "Ultimate must be 9"),
        ({"options": {"seconds": 5}}, "Classic takes no options"),
        ({"variant": "clock", "options": {"second": 5}}, "only these options: seconds"),
        ({"variant": "clock", "options": ["seconds"]}, "only these options"),
        ({"variant": "clock", "options": {"seconds": 11}}, "must be 3, 4, "),
        ({"variant": "clock", "options": {"seconds": [5]}}, "must be 3, 4, "),
        ({"seed": "1"}, "seed"),
    ],
)
def test_bad_rules_get_a_clear_error(given, message):
    with pytest.raises(InvalidRules, match=message):
        Rules(**given)


def test_only_fair_boards_and_ultimate_are_rated():
    pools = {
        (name, size, length): rating_pool(Rules(size, length, name))
        for name, kind in VARIANTS.items()
        for size in kind.sizes
        for length in kind.win_lengths(size)
    }
    large = [(5, 4), (6, 5), (7, 5), (8, 6), (9, 5), (9, 6)]
    assert {board: pool for board, pool in pools.items() if pool} == {
        ("classic", 3, 3): "3x3",
        ("ultimate", 9, 3): "ultimate",
        **{("classic", *shape): "large" for shape in large},
    }


def test_the_rules_and_the_simple_levels_need_neither_numba_nor_django():
    script = """
import sys
from games.engine import VARIANTS, Position, Rules, choose_action
for variant in VARIANTS:
    for level in ("easy", "medium"):
        choose_action(Position.start(Rules(variant=variant)), level)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "games.engine" in loaded
    assert not {"numba", "numpy", "django"} & set(loaded)
