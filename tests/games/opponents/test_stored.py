import pytest
from asgiref.sync import async_to_sync
from django.db import transaction

from accounts import events
from accounts.services import create_guest
from games.models import AdaptiveStep, Game, Learner
from games.opponents import learner
from tests import plays
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("search_on_demand")


def resign(user, opponent, **spec):
    return plays.act(plays.create(user, opponent, **spec), user, "resign")


@pytest.mark.parametrize("spec", [{"size": 4}, {"variant": "decay"}])
def test_the_learner_plays_only_classic_3x3(alice, spec):
    with pytest.raises(Refusal, match="only classic 3×3"):
        plays.create(alice, "learner", **spec)
    assert not Game.objects.exists()


def test_training_and_reset_touch_only_the_players_own_learner(client, post, bob, monkeypatch):
    resign(bob, "learner")
    monkeypatch.setattr(learner, "GAMES_A_ROUND", 3000)
    trained = post("/learner/train")
    assert (trained["trained"], trained["curve"][-1]) == (1, [3000, 1, True])
    assert post("/learner/train") == trained
    assert client.delete("/api/v1/learner").status_code == 204
    assert client.get("/api/v1/learner").json()["positions_met"] == 0
    assert list(Learner.objects.values_list("user", "wins")) == [(bob.pk, 1)]


def test_a_curve_of_the_older_measure_is_kept_but_not_plotted(client, post, alice):
    post("/learner/train")
    old = [[1, 0.3, False], [25, 0.0, True]]
    Learner.objects.update(curve=old)
    known = client.get("/api/v1/learner").json()
    assert known["curve"] == [[0, 0, False], [25, known["trained"], True]]
    assert post("/learner/train")["curve"][-1][1] > known["trained"] > 0
    assert Learner.objects.get().curve[:2] == old


def test_adaptive_follows_results_on_each_board(alice, bob):
    assert [resign(alice, "adaptive").game.step for _ in range(4)] == [5, 4, 2, 1]
    assert plays.create(alice, "adaptive", size=4).game.step == 5
    assert plays.create(bob, "adaptive").game.step == 5


def test_a_guests_opponents_join_the_account_and_its_export(alice):
    guest = create_guest(address="127.0.0.1")
    for size in (3, 3, 4):
        resign(guest, "adaptive", size=size)
    resign(alice, "adaptive")
    async_to_sync(learner.train)(user=guest)
    resign(alice, "learner")
    taught = Learner.objects.get(user=guest).values

    with transaction.atomic():
        events.guest_merged.send(None, guest=guest, user=alice)
    guest.delete()

    assert AdaptiveStep.objects.count() == 2
    export = {}
    for _, sections in events.export_requested.send(None, user=alice):
        export |= sections
    assert {row["board"]: row["step"] for row in export["adaptive"]} == {
        "classic/3/3": 4,
        "classic/4/3": 4,
    }
    assert (export["learner"]["values"], export["learner"]["wins"]) == (taught, 1)
