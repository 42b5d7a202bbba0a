"""A game that cannot be replayed spoils nothing but itself."""

import pytest
from asgiref.sync import async_to_sync

from accounts import services
from accounts.models import User
from games.live import rooms
from games.lobby import listing
from games.models import Game, Move
from games.play.overdue import DeadlineSweep
from tests import plays

pytestmark = pytest.mark.usefixtures("committed_database")

DAMAGE = {
    "a cell played twice": lambda ids: Move.objects.filter(game__in=ids, kind="move").update(
        cell=0
    ),
    "an unknown variant": lambda ids: Game.objects.filter(pk__in=ids).update(variant="gone"),
    "bad options": lambda ids: Game.objects.filter(pk__in=ids).update(options={"what": 1}),
}


@pytest.fixture(params=DAMAGE)
def games(request, alice, bob):
    """Two damaged games, one finished and one not, and a sound one. All are alice's and bob's."""
    guest = services.create_guest(address="127.0.0.1")
    finished = plays.win(plays.online(alice, bob), alice)
    unfinished, sound = (plays.play(plays.online(alice, bob, listed=True), 0, 4) for _ in "12")
    guests = plays.play(plays.online(guest, bob), 0, 4)
    DAMAGE[request.param]([state.game.id for state in (finished, unfinished, guests)])
    rooms.rooms.clear()
    return finished.game.id, unfinished.game.id, sound.game.id


def test_lists_and_pages_go_on_without_it(games, alice, admin, client):
    finished, unfinished, sound = games
    assert [state.game.id for state in listing.live_games()] == [sound]
    client.force_login(alice)
    for path in ("/", "/history/", "/players/alice/", "/api/v1/history", "/api/v1/challenges"):
        assert client.get(path).status_code == 200, path
    data = client.get("/accounts/data/").json()
    assert [game["id"] for game in data["games"]] == [sound]
    assert data["damaged_games"] == sorted([finished, unfinished])
    assert client.get(f"/api/v1/games/{unfinished}").json()["code"] == "damaged"
    page = client.get(f"/games/{unfinished}/")
    assert (page.status_code, "damaged" in page.text) == (410, True)
    client.force_login(admin)
    assert client.get("/admin/games/game/").status_code == 200
    assert "damaged" in client.get(f"/admin/games/game/{unfinished}/change/").text


def test_its_players_can_be_merged_and_deleted(games, alice, carol):
    services.merge_guest(guest=User.objects.get(is_guest=True), user=carol)
    services.delete_user(user=alice)
    assert sorted(User.objects.values_list("username", flat=True)) == ["bob", "carol"]
    assert Game.objects.get(pk=games[-1]).reason == "resign"


def test_the_sweep_passes_it_by(games, later, caplog):
    later(8 * 24 * 3600)
    async_to_sync(DeadlineSweep().run)()
    assert Game.objects.get(pk=games[-1]).reason == "timeout"
    assert "deadline was missed" not in caplog.text


def test_a_log_that_lacks_its_ending_is_damage_too(alice, client):
    game = plays.play(plays.create(alice, "local"), 0, 3, 1, 4, 2).game
    Move.objects.filter(cell=2).delete()
    assert client.get(f"/api/v1/games/{game.id}").json()["code"] == "damaged"
