import pytest

from accounts.services import create_guest, delete_user, merge_guest
from games.core.present import state_for
from games.models import Block, Game, Score
from tests import plays

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture
def guest():
    return create_guest(address="127.0.0.1")


def test_a_guests_games_move_to_the_account_and_stay_unrated(guest, alice, bob):
    alone, online = plays.create(guest, "local"), plays.play(plays.online(guest, bob), 0, 3)
    Block.objects.create(blocker=bob, blocked=guest)
    merge_guest(guest=guest, user=alice)
    assert plays.stored(alone).game.seats_of(alice.pk) == ("X", "O")
    game = plays.play(plays.stored(online), 1, 4, 2).game
    assert (game.x_player, game.winner, game.pool, game.x_change) == (alice, "X", "", None)
    assert Block.objects.get().blocked == alice


def test_one_account_is_never_seated_on_both_sides(guest, alice):
    finished, playing = plays.draw(plays.online(guest, alice)), plays.online(alice, guest)
    merge_guest(guest=guest, user=alice)
    assert plays.stored(finished).game.seats_of(alice.pk) == ("O",)
    assert plays.stored(playing).game.seats_of(alice.pk) == ("X",)
    assert plays.stored(playing).result.reason == "aborted"


def test_a_deleted_players_games_stay_for_the_opponent(alice, bob):
    finished = plays.win(plays.online(alice, bob, rated=False), alice)
    playing = plays.play(plays.online(alice, bob), 0, 1)
    plays.create(alice, "local")
    plays.create(alice)
    delete_user(user=alice)
    assert set(Game.objects.all()) == {finished.game, playing.game}
    shown = state_for(plays.stored(finished), bob.pk)
    assert (shown["players"]["X"]["kind"], shown["moves"]) == ("deleted", (0, 3, 1, 4, 2))
    assert "alice" not in str(shown)
    game = plays.stored(playing).game
    assert (game.reason, game.player(game.winner)) == ("resign", bob)
    assert Score.objects.get(user=bob).wins == 1
