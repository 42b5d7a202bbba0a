from itertools import islice

import pytest

from games.engine import Analysis, Rules, analyse, textbook
from games.engine.review import Judgement, Mistake, judge_game, mistakes
from tests.games.engine.boards import played, random_game


def history(*steps, **rules):
    return [played(*steps[:ply], **rules) for ply in range(len(steps) + 1)]


def mistakes_in(positions):
    return list(mistakes(positions, list(judge_game(positions, []))[::-1]))


@pytest.fixture(autouse=True)
def time_for_every_proof(monkeypatch):
    monkeypatch.setattr("games.engine.review.SECONDS", 30)


@pytest.mark.parametrize("seed", range(6))
def test_the_marked_moves_are_those_that_lower_the_value(seed):
    positions = random_game(Rules(), seed)
    values = [textbook.value(position) for position in positions]
    found = mistakes_in(positions)
    assert [slip.ply for slip in found] == [
        ply for ply in range(1, len(values)) if -values[ply] < values[ply - 1]
    ]
    for ply, lost, proven, better in found:
        assert (lost, proven) == ({1: "win", 0: "draw"}[values[ply - 1]], True)
        assert -textbook.value(positions[ply - 1].play(better)) == values[ply - 1]


def test_it_carries_on_where_it_stopped():
    positions = history(0, 1, 4, 8, 6, 2, 3)
    begun = list(islice(judge_game(positions, []), 3))
    assert begun + list(judge_game(positions, begun)) == list(judge_game(positions, []))


def test_a_starved_search_is_tried_again(monkeypatch):
    starved = [Analysis(None, None, 0.0, best=1, line=(1,), depth=1, nodes=0, verdicts={})]
    monkeypatch.setattr(
        "games.engine.review.analyse",
        lambda *args, **named: starved.pop() if starved else analyse(*args, **named),
    )
    assert next(judge_game(history(0), [])) == Judgement(0, 0, 4)


def test_a_passed_turn_can_be_the_mistake():
    assert mistakes_in(history(0, "pass", variant="clock", size=3)) == [Mistake(2, "draw", True, 4)]


def test_a_mistake_with_half_a_proof_says_so():
    unproven, won = Judgement(None, 0.1, 30), Judgement(1, 1, 31)
    positions = history(40, 0, 41, size=9, win_length=5)
    found = mistakes(positions, [unproven, unproven, won, unproven])
    assert list(found) == [Mistake(2, "draw", False, 30), Mistake(3, "win", False, 31)]
