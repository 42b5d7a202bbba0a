from concurrent.futures import ThreadPoolExecutor

import pytest

from games.engine import (
    LEVELS,
    Action,
    IllegalMove,
    Position,
    Rules,
    analyse,
    choose_action,
    choose_move,
)
from tests.games.engine.search.reference import best_moves, late_positions, move_scores
from tests.positions import after, solved

AMPLE = 60  # seconds: every search that is given this ends long before, with a proof


def choices(position, level, seeds=40):
    return {choose_move(position, level, AMPLE, seed) for seed in range(seeds)}


def test_easy_plays_anywhere_even_with_a_win_on_the_board():
    assert choices(after([0, 3, 1, 4]), "easy") == {2, 5, 6, 7, 8}


def test_medium_wins_else_blocks_else_plays_anywhere():
    assert choices(after([0, 3, 1, 4]), "medium") == {2}
    assert choices(after([0, 4, 1]), "medium") == {2}
    assert choices(after([0, 4, 8]), "medium") == {1, 2, 3, 5, 6, 7}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_win_is_taken(level):
    assert choices(after([0, 4, 1, 2, 7]), level) == {6}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_lost_game_is_still_defended(level):
    assert choices(after([0, 1, 4, 8, 6]), level) == {2, 3}


def test_hard_is_exactly_four_plies_of_minimax_on_3x3():
    for case in solved("3x3-all")[::9]:
        assert choose_move(case.position, "hard", seed=0) in best_moves(case.position, 4)
    corner = after([0])
    assert choices(corner, "hard") == best_moves(corner, 4) == set(range(1, 9))


def test_hard_sees_every_ending_within_four_plies_on_larger_boards():
    for position in late_positions(Rules(4, 3), empty=11, count=10):
        assert choose_move(position, "hard", seed=0) in best_moves(position, 4)


@pytest.mark.parametrize(("size", "length"), [(3, 3), (7, 4)])
def test_hard_can_be_beaten(size, length):
    def winner(seed):
        position = after([], size, length)
        while not position.outcome:
            level = "unbeatable" if position.turn == "X" else "hard"
            position = position.play(choose_move(position, level, AMPLE, seed))
        return position.outcome.winner

    assert any(winner(seed) == "X" for seed in range(5))


def test_unbeatable_plays_a_best_move_in_every_3x3_position():
    cases = solved("3x3-all")
    assert len(cases) == 4520
    for seed, case in enumerate(cases):
        assert choose_move(case.position, "unbeatable", AMPLE, seed) in case.best, case.moves


def test_unbeatable_wins_soonest_loses_latest_and_sets_the_most_traps():
    def traps(position, cell):
        return sum(score < 0 for score in move_scores(position.play(cell)).values())

    for case in solved("3x3-all")[::7]:
        position, best = case.position, best_moves(case.position)
        cell = choose_move(position, "unbeatable", AMPLE, 0)
        assert cell in best, case.moves
        if case.value == 0:
            assert traps(position, cell) == max(traps(position, each) for each in best), case.moves


def test_unbeatable_varies_among_equal_moves():
    assert choices(after([]), "unbeatable") == {0, 2, 6, 8}
    won = after([4, 1])
    assert choices(won, "unbeatable") == best_moves(won)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_move_whatever_was_searched_before(level):
    positions = [case.position for case in solved("best-6x6-k5")[:6]]

    def moves(some):
        return {position: choose_move(position, level, AMPLE, 7) for position in some}

    with ThreadPoolExecutor(2) as threads:
        forwards, backwards = threads.map(moves, [positions, positions[::-1]])
    assert forwards == backwards == moves(positions)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_board_even_with_no_time(level):
    for size in range(2, 10):
        for length in range(min(size, 3), size + 1):
            position = after([0], size, length)
            assert choose_move(position, level, 0) in position.legal_moves()


def test_the_mover_is_read_from_the_position_not_from_the_marks():
    position = after([0, 3, 1, 4], 3, variant="clock").apply(Action("pass"))
    assert choose_action(position, "unbeatable") == Action("move", 5)


def test_overtime_keeps_the_promise_when_there_is_no_time():
    position = after([12], 5, 4)
    for seed in range(3):
        action = choose_action(position, "unbeatable", 0, seed, overtime=AMPLE)
        assert analyse(position.apply(action), AMPLE).value == 0


def test_a_level_may_be_typed_loosely():
    assert choose_move(after([0, 4, 1]), " Medium ") == 2


def test_bad_requests_get_clear_errors():
    with pytest.raises(ValueError, match=r"no level 'expert'\. The levels are easy, medium"):
        choose_move(Position.start(), "expert")
    with pytest.raises(IllegalMove, match="over"):
        choose_move(after([0, 3, 1, 4, 2]), "easy")
    for seconds in -1, float("nan"), float("inf"), "1":
        with pytest.raises(ValueError, match="number of seconds"):
            choose_move(Position.start(), "unbeatable", seconds)
