import random

import pytest

from games.engine import Action, Rules, analyse, choose_action, choose_move
from games.engine.book import BOARDS, Book, book_for, key
from games.engine.hints import explain
from games.engine.offline import proving
from games.engine.review import judge_game
from games.engine.search.loading import load
from games.engine.search.proof import plies_to_win
from tests.positions import after

AMPLE = 60  # seconds: every search that is given this ends long before, with a proof

each_board = pytest.mark.parametrize("board", BOARDS, ids=str)


def test_turns_and_reflections_share_a_key_and_nothing_else_does():
    assert len({key(after([cell], 7, 5)) for cell in range(49)}) == 10
    assert key(after([0, 1], 7, 5)) == key(after([48, 41], 7, 5)) != key(after([1, 0], 7, 5))


def test_a_key_says_who_is_to_move():
    start = after([], 7, 5, "clock")
    passed = Action("pass")
    assert key(start.apply(passed).play(24)) == key(start.play(24))
    assert key(start.play(24).apply(passed)) != key(start.play(24))


def test_only_classic_lines_have_a_book():
    assert book_for(Rules(7, 5, "clock")) is book_for(Rules(7, 5))
    for rules in Rules(7, 5, "portal"), Rules(7, 5, "unfair"), Rules(7, 4), Rules(9, 5):
        assert not book_for(rules).starred


def test_only_starred_moves_are_played():
    start = after([], 7, 5)
    book = Book(f"{key(start.play(24))} *\n{key(start.play(0))}\n")
    assert book.safe_moves(start) == [0, 6, 24, 42, 48]
    assert book.moves(start) == [24]
    assert not book.cannot_win(start)


@each_board
def test_the_start_and_every_first_move_are_draws_with_no_time_to_search(board):
    start = after([], *board)
    assert proving.is_complete(book_for(start.rules), start.rules)
    for position in start, *proving.following(start):
        found = analyse(position, 0)
        assert found.value == 0
        assert found.best in book_for(start.rules).safe_moves(position)


@each_board
def test_a_sample_of_the_moves_from_its_lines_is_answered(board):
    rules, rng = Rules(*board), random.Random(0)
    book = book_for(rules)
    for line in rng.sample(list(book.starred), 10):
        position = rng.choice(proving.following(proving.position_of(rules, line)))
        nodes = proving.IN_TIME if book.starred[line] else proving.AMPLE
        assert book.moves(position) or proving.is_answered(position, nodes)


@each_board
def test_play_from_the_book_varies(board):
    start = after([], *board)
    for position in start, start.play(len(start.board) // 2):
        cells = [choose_move(position, "unbeatable", 0, seed) for seed in range(20)]
        assert set(cells) <= set(book_for(start.rules).moves(position))
        assert len({key(position.play(cell)) for cell in cells}) > 1


@each_board
@pytest.mark.parametrize("side", "XO")
def test_unbeatable_holds_the_draw_beyond_the_book(board, side):
    position = after([], *board)
    for seed in range(10):
        level = "unbeatable" if position.mover == side else "hard"
        position = position.apply(choose_action(position, level, 0, seed, overtime=AMPLE))
    if position.mover == side:
        assert proving.is_answered(position, proving.AMPLE)
    else:
        s = load(position)
        s.node_limit = proving.AMPLE
        assert not plies_to_win(s, 0, 0, 0) and s.nodes < s.node_limit


def test_hints_and_review_take_its_word():
    start = after([], 9, 6)
    assert explain(start, analyse(start, 0)).reason == "holds_draw"
    assert [each.value for each in judge_game(start.play(40).history(), [])] == [0, 0]
