import numpy as np
import pytest

from games.engine import Rules
from games.engine.offline import fitting, selfplay
from games.engine.search import learned
from games.engine.search.driver import Search
from games.engine.search.lines import empty_cells
from games.engine.search.network import ODDS, judge, rank
from games.engine.search.patterns import kinds, patterns
from games.engine.search.scores import SURE
from games.engine.search.weights import play
from games.engine.search.workspace import KINDS
from tests.positions import after

MOVES = [24, 16, 25, 23, 17, 9, 0]


def test_every_kind_of_pattern_has_a_row_of_weights():
    assert set(kinds().ravel().tolist()) == set(range(KINDS))
    assert learned.FILE.stat().st_size < 2_000_000


@pytest.mark.parametrize("size", [7, 8, 9])
def test_moves_leave_the_patterns_that_loading_would(size):
    s = Search(after(MOVES[:3], size, 5), 0).s
    for ply, cell in enumerate(MOVES[3:]):
        play(s, ply, ply & 1, cell)
    assert (s.pattern[4] == patterns(after(MOVES, size, 5))).all()


def test_a_score_is_the_same_at_any_ply_and_in_any_reflection():
    s = Search(after(MOVES[:-1], 9, 5), 0).s
    play(s, 0, 0, MOVES[-1])
    score = judge(s, 1)
    for turn in (lambda cell: cell), (lambda cell: 80 - cell), (lambda c: c % 9 * 9 + c // 9):
        assert judge(Search(after(map(turn, MOVES), 9, 5), 0).s, 0) == pytest.approx(score, abs=1)


def test_the_search_and_the_trainer_compute_the_same_network():
    position = after(MOVES, 9, 5)
    s, cells = Search(position, 0).s, list(position.legal_moves())
    won = (judge(s, 0) / SURE + 1) / 2
    rank(s, 0, empty_cells(s, 0))
    odds = np.exp(s.priority[0, cells] / ODDS)
    row = selfplay.kinds_in(position), 1.0, True, cells[0]
    lesson = selfplay.Lessons(*(np.array([each]) for each in row))
    losses, _ = fitting.loss_and_slopes(learned.network_for(position.rules), lesson)
    assert losses[[0, 2]] == pytest.approx(-np.log([won, odds[0] / odds.sum()]), abs=0.04)


def test_it_sees_that_crossing_lines_beat_scattered_marks():
    assert judge(Search(after([40, 0, 41, 8, 31, 72], 9, 5), 0).s, 0) > SURE // 2


def test_new_weights_take_effect_with_no_compiling(monkeypatch):
    position = after([40, 0, 41], 9, 5)
    before = judge(Search(position, 0).s, 0)
    network = learned.network_for(position.rules)
    monkeypatch.setattr(learned, "_shipped", lambda: network._replace(judging=-network.judging))
    assert judge(Search(position, 0).s, 0) == pytest.approx(-before, abs=1) != 0


def test_other_rules_count_lines():
    for rules in Rules(9, 6), Rules(6, 5), Rules(9, 5, "portal"), Rules(9, 5, "unfair"):
        assert learned.network_for(rules) is None
