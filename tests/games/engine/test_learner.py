from functools import cache
from random import Random
from statistics import fmean

import pytest

from benchmarks.learner import games_lost, steady_player
from games.engine import SIDES, Position, choose_move, learner, other
from games.engine.tactics import fork_cells, winning_cells
from tests.games.engine.boards import played
from tests.positions import solved


def can_be_beaten(table, side):
    """Over every line of play, and every way in which it may break a tie."""

    @cache
    def loses(position):
        if position.outcome:
            return position.outcome.winner == other(side)
        own_turn = position.turn == side
        cells = learner.best_cells(table, position.board) if own_turn else position.legal_moves()
        return any(loses(position.play(cell)) for cell in cells)

    return loses(Position.start())


def test_symmetric_boards_share_one_entry():
    assert len({learner.key_of(played(*moves).board) for moves in ((0, 1), (0, 3), (8, 5))}) == 1
    assert len(learner.all_keys()) == 764


def test_a_new_learner_only_wins_and_blocks():
    assert learner.best_cells({}, played(0, 3, 1, 4).board) == [2]
    assert learner.best_cells({}, played(0, 4, 1).board) == [2]
    assert len(learner.best_cells({}, played(0).board)) == 8
    assert all(can_be_beaten({}, side) for side in SIDES)


def test_one_lost_game_rules_out_the_move_and_its_images():
    table = {}
    learner.learn_from_game(table, played(0, 4, 8, 2, 6, 3, 7))
    assert learner.best_cells(table, played(2, 4, 6).board) == [1, 3, 5, 7]


def wins_with(plan, seed):
    """The games that X wins out of 12, by number. X follows a plan, and takes any fork."""

    def trickster(position):
        rules, board = position.rules, position.board
        urgent = winning_cells(rules, board, "X") or winning_cells(rules, board, "O")
        planned = [cell for cell in plan if board[cell] == "."]
        return [*urgent, *fork_cells(rules, board, "X"), *planned, *position.legal_moves()][0]

    table, wins = {}, {}
    for number in range(1, 13):
        position = Position.start()
        while not position.outcome:
            reply = learner.choose_cell(table, position, seed * 100 + number)
            position = position.play(trickster(position) if position.turn == "X" else reply)
        learner.learn_from_game(table, position)
        if position.outcome.winner == "X":
            wins[number] = position.moves
    return wins


@pytest.mark.parametrize("trick", [(0, 8, 2, 6), (4, 0, 2, 6), (0, 2, 4, 6)])
def test_the_well_known_tricks_stop_working_within_five_games(trick):
    assert 1 <= max(number for seed in range(20) for number in wins_with(trick, seed)) <= 5


def test_it_never_loses_the_same_game_twice():
    runs = [wins_with(Random(seed).sample(range(9), 4), seed) for seed in range(60)]
    assert max(map(len, runs)) > 2
    assert all(len(set(wins.values())) == len(wins) for wins in runs)


@pytest.mark.parametrize("opening", [0, 1, 4])
def test_a_perfect_player_with_one_opening_stops_winning_within_twenty(opening):
    wins = [number for seed in range(10) for number in games_lost(opening, steady_player, seed)]
    assert 1 <= max(wins) <= 20


def after_each_ordinary_game(games, seed):
    random, table = Random(seed), {}
    for number in range(games):
        position = Position.start()
        while not position.outcome:
            chooser = choose_move(position, "medium", seed=random.getrandbits(32))
            own = learner.choose_cell(table, position, random.getrandbits(32))
            position = position.play(own if position.turn == SIDES[number % 2] else chooser)
        learner.learn_from_game(table, position)
        yield table


@pytest.mark.parametrize("seed", range(5))
def test_the_curve_rises_and_never_falls(seed):
    curve = []
    for table in after_each_ordinary_game(25, seed):
        curve.append(learner.trained_share(table))
    assert 0 < curve[0] < curve[12] < curve[24]
    for round_ in range(10):
        learner.practise(table, 25, round_)
        curve.append(learner.trained_share(table))
    assert curve == sorted(curve)


def test_the_values_that_count_as_right_are_those_of_minimax():
    for row in solved("3x3-all")[::10]:
        for cell in row.best:
            value = learner.final_table()[learner.key_of(row.position.play(cell).board)].value
            assert (value > 0) - (value < 0) == row.value


def test_its_safety_is_that_of_the_moves_that_it_really_plays():
    *_, table = after_each_ordinary_game(40, seed=2)
    learner.practise(table, 150, seed=2)

    @cache
    def chance(position, side):
        if position.outcome:
            return position.outcome.winner != other(side)
        if position.turn != side:
            return min(chance(position.play(cell), side) for cell in position.legal_moves())
        cells = {learner.choose_cell(table, position, seed) for seed in range(60)}
        return fmean(chance(position.play(cell), side) for cell in cells)

    expected = fmean(chance(Position.start(), side) for side in SIDES)
    assert learner.safety(table) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
def test_fully_trained_it_never_loses(seed):
    table = {}
    learner.learn_from_game(table, played(0, 1, 4, 8, 6, 2, 3))
    assert learner.safety(table) < 1
    learner.practise(table, 1500, seed)
    assert learner.trained_share(table) == learner.safety(table) == 1
    assert not any(can_be_beaten(table, side) for side in SIDES)
