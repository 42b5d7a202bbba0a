import random

import pytest

from games.engine import Position, Rules, other
from games.engine.search.loading import load
from games.engine.search.pairing import can_pair
from games.engine.tactics import gaps_of_open_lines, winning_cells
from tests.games.engine.search.reference import board_name
from tests.positions import after

PAIRABLE = [Rules(5, 4), Rules(7, 5), Rules(9, 6), Rules(9, 7, "portal"), Rules(5, 4, "unfair")]


def random_game(rules, seed):
    rng, position = random.Random(seed), Position.start(rules)
    while not position.outcome:
        yield position
        position = position.play(rng.choice(position.legal_moves()))


@pytest.mark.parametrize("rules", PAIRABLE, ids=board_name)
def test_a_pairing_has_a_whole_pair_on_every_open_line(rules):
    found = 0
    for position in (each for seed in range(5) for each in random_game(rules, seed)):
        for attacker, side in enumerate([position.mover, other(position.mover)]):
            s = load(position)
            if winning_cells(rules, position.board, side) or not can_pair(s, 0, attacker):
                continue
            partner = s.partner.tolist()
            for gaps in gaps_of_open_lines(rules, position.board, side):
                found += 1
                assert any(
                    partner[cell] in set(gaps) - {cell} and partner[partner[cell]] == cell
                    for cell in gaps
                ), position.moves
    assert found


def test_the_known_pairing_of_5x5_is_found_and_none_where_there_are_too_few_cells():
    assert can_pair(load(after([], 5, 5)), 0, 0)  # 12 lines take 24 of the 25 cells
    assert not can_pair(load(after([], 4, 4)), 0, 0)
