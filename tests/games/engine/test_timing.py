from types import SimpleNamespace

import pytest

from games.engine import Position, Rules, choose_move
from games.engine.timing import stop_after
from tests.server import wait_until


def test_the_flag_is_raised_when_the_time_is_up_and_lowered_for_the_next_search():
    search = SimpleNamespace(out_of_time=False)
    with stop_after(search, 0):
        wait_until(lambda: search.out_of_time)
    with stop_after(search, 1e99):
        assert not search.out_of_time


@pytest.mark.parametrize("rules", [Rules(9, 5), Rules(variant="ultimate"), Rules(9, 5, "decay")])
def test_a_search_that_could_never_finish_is_stopped_and_still_has_a_move(rules):
    position = Position.start(rules)
    assert choose_move(position, "unbeatable", seconds=0, seed=0) in position.legal_moves()
