from random import Random

import pytest
from django.utils import timezone

from games.core import events
from games.engine import VARIANTS
from games.models import Game, Score
from games.records import ladder, ratings
from tests import plays
from tests.games.records.results import (
    DRAWN,
    O_WINS,
    X_WINS,
    begin,
    finish,
    rated,
    score,
    statistics_of,
    streaks,
)


@pytest.mark.django_db(transaction=True)
def test_a_rated_game_through_the_services_moves_both_ratings(alice, bob):
    game = plays.stored(plays.win(plays.online(alice, bob), alice)).game
    gain = score(alice).rating - 1500
    assert gain > 0
    assert score(bob).rating == 1500 - gain
    assert {game.x_change, game.o_change} == {gain, -gain}
    assert (score(alice).wins, score(bob).losses) == (1, 1)
    assert ratings.ratings_of([alice.pk, 0], "3x3") == {alice.pk: 1500 + gain, 0: 1500}


def test_draws_between_equals_earn_nothing(alice, bob):
    for _ in range(10):
        assert not score(alice) or score(alice).provisional
        rated(alice, bob, DRAWN)
    assert (score(alice).rating, score(alice).draws, score(alice).provisional) == (1500, 10, False)


def test_each_pool_has_its_own_rating_and_a_casual_game_has_none(alice, bob):
    finish(alice, bob)
    rated(alice, bob, (0, 5, 1, 6, 2, 7, 3), size=5, win_length=4)
    assert score(alice) is None
    assert score(alice, "large").wins == 1
    assert statistics_of(alice)["all"] == (2, 0, 0)


def test_ratings_put_a_simulated_league_in_order_of_skill():
    random, skills = Random(1), [-450, -150, 150, 450]
    scores = [Score() for _ in skills]
    for _ in range(400):
        x, o = random.sample(range(len(skills)), 2)
        x_wins = random.random() < 1 / (1 + 10 ** ((skills[o] - skills[x]) / 400))
        ratings.rate(Game(winner="X" if x_wins else "O"), scores[x], scores[o])
    assert scores == sorted(scores, key=lambda row: row.mu)


def test_a_rating_curve_keeps_both_ends_at_a_fixed_size():
    row = Score()
    for mu in range(1501, 2500):
        ratings.move_rating(row, mu, timezone.now())
    assert len(row.curve) <= ratings.CURVE_POINTS
    assert (row.curve[0][1], row.curve[-1][1]) == (1500, 2499)


def test_a_rated_ending_takes_four_queries(alice, bob, django_assert_num_queries):
    rated(alice, bob)
    state = begin(alice, bob, X_WINS, rated=True, winner="X")
    with django_assert_num_queries(4):
        events.ended.publish(state.game, state.position)


def test_what_one_game_adds_to_the_statistics(alice, bob):
    finish(alice, bob, O_WINS)
    subjects = ["all", "board classic/3/3", "opponent friend", "side O", "opening classic/3/3:O:3"]
    assert statistics_of(bob) == dict.fromkeys([*subjects, f"rival {alice.pk}"], (1, 0, 0))
    assert statistics_of(alice)["opening classic/3/3:X:0"] == (0, 0, 1)


def test_same_device_and_unscored_games_count_for_nothing(alice):
    finish(alice, alice, opponent="local")
    finish(alice, None, opponent="easy", scored=False)
    assert statistics_of(alice) == {}


def test_a_draw_or_a_loss_ends_a_streak(alice, bob):
    for cells in (X_WINS, X_WINS, X_WINS, DRAWN, X_WINS, O_WINS, X_WINS, X_WINS):
        finish(alice, bob, cells)
    assert (streaks(alice), streaks(bob)) == ((2, 3), (0, 1))


def test_only_the_best_result_on_a_rung_scores(alice):
    points = []
    for cells in (DRAWN, DRAWN, X_WINS, X_WINS, O_WINS, DRAWN):
        finish(alice, None, cells, opponent="hard")
        points.append(score(alice, "ladder").rating)
    assert points == [5, 5, 10, 10, 10, 10]
    finish(None, alice, O_WINS, opponent="easy")
    assert (score(alice, "ladder").rating, score(alice, "ladder").wins) == (12, 2)


@pytest.mark.parametrize(
    "game",
    [
        {"opponent": "hard", "assisted": True},
        {"opponent": "adaptive", "step": 1},
        {"opponent": "hard", "size": 4, "cells": (0, 4, 1, 5, 2)},
        {"opponent": "hard", "cells": O_WINS},
    ],
)
def test_games_that_earn_no_ladder_points(alice, game):
    finish(alice, None, **game)
    assert score(alice, "ladder") is None


def test_the_ladder_has_exactly_the_rated_boards():
    boards = {(name, *board) for name, kind in VARIANTS.items() for board in kind.rated_boards}
    assert set(ladder.rungs_of(None)) == boards
