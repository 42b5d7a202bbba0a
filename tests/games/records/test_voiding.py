import pytest

from games.records.history import Filters, history
from games.records.voiding import void_game
from tests.games.records.results import (
    DRAWN,
    O_WINS,
    begin,
    finish,
    rated,
    score,
    statistics_of,
    streaks,
)
from tictactoe.refusal import Refusal


def test_voiding_takes_back_the_stored_change_and_leaves_later_games(alice, bob):
    rated(alice, bob)
    before = statistics_of(alice)
    voided = rated(alice, bob, O_WINS)
    later = rated(alice, bob)
    ratings = score(alice).rating, score(bob).rating
    void_game(game_id=voided.pk)
    assert score(alice).rating == ratings[0] - voided.x_change
    assert score(bob).rating == ratings[1] - voided.o_change
    assert (score(alice).wins, score(alice).losses, score(bob).wins) == (2, 0, 0)
    assert statistics_of(alice) == dict.fromkeys(before, (2, 0, 0))
    assert (streaks(alice), streaks(bob)) == ((2, 2), (0, 0))
    change = later.x_change
    later.refresh_from_db()
    assert later.x_change == change


def test_voiding_an_only_game_leaves_no_trace(alice, bob):
    void_game(game_id=rated(alice, bob).pk)
    assert (score(alice), statistics_of(alice)) == (None, {})


def test_a_game_is_voided_once_and_only_when_over(alice, bob):
    rated(alice, bob)
    game = rated(alice, bob)
    void_game(game_id=game.pk)
    rating = score(alice).rating
    for game_id in (game.pk, begin(alice, bob).game.pk):
        with pytest.raises(Refusal):
            void_game(game_id=game_id)
    assert score(alice).rating == rating


def test_voiding_falls_back_to_the_next_best_result_on_a_rung(alice):
    drawn, won = finish(alice, None, DRAWN, opponent="hard"), finish(alice, None, opponent="hard")
    void_game(game_id=won.pk)
    assert score(alice, "ladder").rating == 5
    void_game(game_id=drawn.pk)
    assert score(alice, "ladder") is None


def test_a_voided_win_is_neither_listed_as_won_nor_the_peak_rating(alice, bob):
    kept = [rated(alice, bob), rated(alice, bob, O_WINS)]
    voided = rated(alice, bob)
    void_game(game_id=voided.pk)
    peak = 1500 + kept[0].x_change
    assert [rating for _, rating in score(alice).curve] == [1500, peak, score(alice).rating]
    assert history(alice, Filters(result="win")).games == kept[:1]
