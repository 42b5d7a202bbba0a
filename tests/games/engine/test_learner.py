from functools import cache
from random import Random

import pytest

from benchmarks.learner import games_lost, steady_player
from games.engine import SIDES, Position, learner, other
from games.engine.tactics import fork_cells, winning_cells
from tests.games.engine.boards import played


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


@pytest.mark.parametrize("seed", range(3))
def test_fully_trained_it_never_loses(seed):
    table = {}
    learner.learn_from_game(table, played(0, 1, 4, 8, 6, 2, 3))
    assert learner.safety(table) < 1
    learner.practise(table, 1500, seed)
    assert learner.trained_share(table) == learner.safety(table) == 1
    assert not any(can_be_beaten(table, side) for side in SIDES)
