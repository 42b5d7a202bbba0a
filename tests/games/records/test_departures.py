from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from asgiref.sync import async_to_sync

from accounts.services import delete_user, merge_guest
from games.models import Statistic
from games.play import commits
from games.records import departures
from games.records.voiding import void_game
from tests import plays
from tests.games.records.results import finish, rated, score, statistics_of, streaks


def test_a_guests_results_move_to_their_account_unrated(alice, bob, guest):
    finish(alice, None, opponent="easy")
    finish(guest, None, opponent="hard")
    game = finish(guest, bob)
    assert score(guest, "ladder") is None
    merge_guest(guest=guest, user=alice)
    assert (statistics_of(alice)["all"], streaks(alice)) == ((3, 0, 0), (3, 3))
    assert (score(alice, "ladder").rating, score(alice)) == (12, None)
    assert statistics_of(bob)["all"] == statistics_of(bob)[f"rival {alice.pk}"] == (0, 0, 1)
    void_game(game_id=game.pk)
    assert statistics_of(bob) == {}


def test_games_between_a_guest_and_their_own_account_count_for_nobody(alice, guest):
    finish(alice, guest)
    game = finish(guest, alice)
    merge_guest(guest=guest, user=alice)
    assert statistics_of(alice) == {}
    game.refresh_from_db()
    assert (game.x_player, game.o_player, game.scored) == (None, alice, False)


def test_a_deleted_account_leaves_its_opponents_results_but_not_its_id(alice, bob, carol):
    game = rated(alice, bob)
    rated(alice, carol)
    delete_user(user=bob)
    assert statistics_of(alice)["all"] == (2, 0, 0)
    assert Statistic.objects.get(user=alice, topic="rival").key == str(carol.pk)
    void_game(game_id=game.pk)
    assert score(alice).wins == 1


@pytest.mark.usefixtures("committed_database")
def test_a_game_that_ends_while_its_guest_signs_up_is_counted_for_the_account(
    alice, bob, guest, monkeypatch
):
    state = plays.play(plays.online(guest, bob), 0, 3, 1, 4)
    adopt_records = departures.adopt_records

    def slowly(**who):
        adopt_records(**who)
        ending.append(pool.submit(async_to_sync(commits.commit), state, "move", seat="X", cell=2))
        wait(ending, timeout=0.5)  # it must not get through before the merge does

    ending = []
    monkeypatch.setattr(departures, "adopt_records", slowly)
    with ThreadPoolExecutor(1) as pool:
        merge_guest(guest=guest, user=alice)
    assert ending[0].result().result.winner == "X"
    assert Statistic.objects.get(user=alice, topic="all").wins == 1
