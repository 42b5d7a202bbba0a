import doctest
from pathlib import Path

import pytest

from games.engine import IllegalMove, Verdict, analyse
from tests.positions import after

AMPLE = 60  # seconds: every search that is given this ends long before, with a proof


def test_a_win_comes_with_its_length_and_its_line():
    analysis = analyse(after([4, 1]), AMPLE)
    assert (analysis.value, analysis.plies, analysis.estimate) == (1, 5, 1)
    assert analysis.line[0] == analysis.best
    assert len(analysis.line) == 5
    assert after([4, 1, *analysis.line]).outcome.winner == "X"
    assert analysis.nodes > 0
    assert analysis.verdicts == {}


def test_the_line_of_a_draw_is_drawn():
    analysis = analyse(after([0]), AMPLE)
    assert (analysis.value, analysis.plies, analysis.best) == (0, None, 4)
    assert after([0, *analysis.line]).outcome.reason == "full"


def test_every_move_gets_a_verdict_on_request():
    verdicts = analyse(after([0, 3, 1, 4]), AMPLE, every_move=True).verdicts
    loss = Verdict(-1, 2, -1)
    assert verdicts == {2: Verdict(1, 1, 1), 5: Verdict(0, None, 0), 6: loss, 7: loss, 8: loss}


def test_a_guess_is_never_called_a_proof():
    analysis = analyse(after([40], 9, 5), 0.05, every_move=True)
    assert (analysis.value, analysis.plies) == (None, None)
    assert -1 < analysis.estimate < 1
    assert len(analysis.verdicts) == 80
    assert after([40, *analysis.line], 9, 5).moves[1] == analysis.best


def test_each_depth_is_reported_as_it_ends():
    reports = []
    final = analyse(after([], 6, 4), AMPLE, on_depth=reports.append)
    assert [each.depth for each in reports] == list(range(1, final.depth + 1))
    assert final.depth > 2
    assert any(len(each.line) > 2 for each in reports)
    assert all(after(each.line, 6, 4).moves[0] == each.best for each in reports)


def test_a_finished_analysis_is_repeatable():
    position = after([14], 6, 5)
    assert analyse(position, AMPLE, seed=3) == analyse(position, AMPLE, seed=3)


def test_a_finished_game_or_another_kind_of_game_is_refused():
    with pytest.raises(IllegalMove, match="over"):
        analyse(after([0, 3, 1, 4, 2]))
    with pytest.raises(ValueError, match="Decay positions cannot be analysed"):
        analyse(after([], variant="decay"))


def test_the_examples_in_the_manual_run():
    manual = Path(__file__).parents[3] / "docs/ai.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert attempted and not failed
