"""The search's claims, against plain minimax over `Position`."""

from functools import cache
from random import Random

import pytest

from games.engine import Rules, analyse, choose_move
from games.engine.ultimate_search.analysing import winning_cells
from games.engine.ultimate_search.driver import Search
from games.engine.variants.ultimate import CELL_OF_MOVE
from tests.games.engine.boards import played, random_game

AMPLE = 60  # seconds, for searches that end by themselves
ULTIMATE = Rules(variant="ultimate")


@cache
def worth(position, cell):
    """The value of a move, and the plies to a win or a loss with best play."""
    after = position.play(cell)
    if after.outcome:
        return (1, 1) if after.outcome.winner else (0, None)
    value, plies = best_of(after)
    return -value, plies and plies + 1


def best_of(position):
    worths = [worth(position, cell) for cell in position.legal_moves()]
    return max(worths, key=lambda each: (each[0], -each[0] * (each[1] or 0)))


def endgames(cells_left, count):
    games = (random_game(ULTIMATE, seed)[:-1] for seed in range(count))
    late = ([p for p in game if ULTIMATE.kind.cells_left(p) <= cells_left] for game in games)
    return [positions[0] for positions in late if positions]


@pytest.fixture(scope="module")
def endings():
    return endgames(9, 70)


def test_every_verdict_is_exact_late_in_the_game(endings):
    seen = set()
    for position in endings:
        found = analyse(position, AMPLE, every_move=True, seed=0)
        expected = {cell: worth(position, cell) for cell in position.legal_moves()}
        assert {cell: verdict[:2] for cell, verdict in found.verdicts.items()} == expected
        assert (found.value, found.plies) == expected[found.best] == best_of(position)
        seen.add(found.value)
    assert seen == {1, 0, -1}


def test_the_best_move_and_its_line_keep_the_value(endings):
    for position in endings:
        found = analyse(position, AMPLE, seed=0)
        assert (found.value, found.plies) == worth(position, found.best) == best_of(position)
        assert worth(position, choose_move(position, "unbeatable", AMPLE, 0)) == best_of(position)
        end = played(*position.moves, *found.line, variant="ultimate")
        assert end.outcome.winner == {1: position.mover, 0: None}.get(
            found.value, end.previous.mover
        )
        assert len(found.line) == (found.plies or len(found.line))


def test_what_a_pruned_search_calls_proven_is_so(endings):
    for position in endings:
        search = Search(position, Random(0), every_move=True)
        for depth in range(1, 9):
            search.deepen(depth)
            for move in search.moves:
                assert search.value(move) in (None, worth(position, CELL_OF_MOVE[move])[0])


@cache
def wins_within(position, cell, plies):
    after = position.play(cell)
    if after.outcome or plies < 3:
        return bool(after.outcome and after.outcome.winner)
    replies = (after.play(reply) for reply in after.legal_moves())
    return all(
        any(wins_within(then, move, plies - 2) for move in then.legal_moves()) for then in replies
    )


@pytest.mark.parametrize("plies", [1, 3, 5])
def test_wins_in_so_many_moves_are_all_found_and_no_others(plies):
    found = 0
    for position in endgames(18, 25):
        expected = [cell for cell in position.legal_moves() if wins_within(position, cell, plies)]
        assert winning_cells(position, plies) == expected
        found += len(expected)
    assert found


@pytest.mark.parametrize("seconds", [0, 0.02])
def test_an_early_position_gets_estimates_however_short_the_time(seconds):
    position, reports = played(40, variant="ultimate"), []
    found = analyse(position, seconds, every_move=True, on_depth=reports.append)
    assert tuple(found.verdicts) == position.legal_moves()
    for value, plies, estimate in found.verdicts.values():
        assert (value, plies) == (None, None)
        assert -1 < estimate <= found.estimate < 1
    assert [each.depth for each in reports] == list(range(1, found.depth + 1))
    assert played(40, *found.line, variant="ultimate").moves[1] == found.best
