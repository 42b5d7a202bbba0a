import pytest

from accounts.services import delete_user, merge_guest
from games.models import Tally
from games.records.corrections import void_game
from tests.games.records.results import DRAWN, O_WINS, begin, finish, rated, score, streaks, tallies
from tictactoe.refusal import Refusal


def test_voiding_takes_back_the_stored_change_and_leaves_later_games(alice, bob):
    rated(alice, bob)
    before = tallies(alice)
    voided = rated(alice, bob, O_WINS)
    later = rated(alice, bob)
    ratings = score(alice).rating, score(bob).rating
    void_game(game_id=voided.pk)
    assert score(alice).rating == ratings[0] - voided.x_change
    assert score(bob).rating == ratings[1] - voided.o_change
    assert (score(alice).wins, score(alice).losses, score(bob).wins) == (2, 0, 0)
    assert tallies(alice) == dict.fromkeys(before, (2, 0, 0))
    assert (streaks(alice), streaks(bob)) == ((2, 2), (0, 0))
    change = later.x_change
    later.refresh_from_db()
    assert later.x_change == change


def test_voiding_an_only_game_leaves_no_trace(alice, bob):
    void_game(game_id=rated(alice, bob).pk)
    assert (score(alice), tallies(alice)) == (None, {})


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


def test_a_guests_results_move_to_their_account_unrated(alice, bob, guest):
    finish(alice, None, opponent="easy")
    finish(guest, None, opponent="hard")
    game = finish(guest, bob)
    assert score(guest, "ladder") is None
    merge_guest(guest=guest, user=alice)
    assert (tallies(alice)["all"], streaks(alice)) == ((3, 0, 0), (3, 3))
    assert (score(alice, "ladder").rating, score(alice)) == (12, None)
    assert tallies(bob)["all"] == tallies(bob)[f"rival {alice.pk}"] == (0, 0, 1)
    void_game(game_id=game.pk)
    assert tallies(bob) == {}


def test_games_between_a_guest_and_their_own_account_count_for_nobody(alice, guest):
    finish(alice, guest)
    game = finish(guest, alice)
    merge_guest(guest=guest, user=alice)
    assert tallies(alice) == {}
    game.refresh_from_db()
    assert (game.x_player, game.o_player, game.scored) == (None, alice, False)


def test_a_deleted_account_leaves_its_opponents_results_but_not_its_id(alice, bob, carol):
    game = rated(alice, bob)
    rated(alice, carol)
    delete_user(user=bob)
    assert tallies(alice)["all"] == (2, 0, 0)
    assert Tally.objects.get(user=alice, topic="rival").key == str(carol.pk)
    void_game(game_id=game.pk)
    assert score(alice).wins == 1
