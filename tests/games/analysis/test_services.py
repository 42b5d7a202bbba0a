import asyncio
import json
import threading
import time
from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync
from django.db import transaction

from accounts import events, limits
from accounts.services import create_guest
from games.analysis import reviews
from games.engine import review
from games.infra import scheduler
from games.models import AdaptiveStep, Game, Learner, Review
from games.opponents import learner
from tests import plays
from tests.games.engine.boards import played
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("site")


@pytest.fixture
def post(client, alice):
    client.force_login(alice)
    return lambda path, **body: client.post(f"/api/v1{path}", body, "application/json").json()


@pytest.fixture
def finished(alice):
    return plays.play(plays.create(alice, "local"), 0, 1, 4, 8, 6, 2, 3)


@pytest.fixture
def one_position_a_slice(monkeypatch):
    monkeypatch.setattr(reviews, "SLICE_SECONDS", 0)


def resign(user, opponent, **spec):
    return plays.act(plays.create(user, opponent, **spec), user, "resign")


def test_every_empty_cell_gets_a_verdict(client):
    found = client.get("/api/v1/analysis?moves=0,3,1,4").json()
    verdicts = {cell: (v["value"], v["moves"]) for cell, v in found["verdicts"].items()}
    assert verdicts == {"2": (1, 1), "5": (0, None), "6": (-1, 1), "7": (-1, 1), "8": (-1, 1)}
    assert (found["best"], found["done"]) == (2, True)


async def test_findings_are_sent_as_the_search_deepens(async_client, monkeypatch):
    monkeypatch.setattr(scheduler, "SECONDS", 30)
    reply = await async_client.get("/api/v1/analysis/live?size=4&win_length=4")
    *early, last = [json.loads(line) async for line in reply.streaming_content]
    assert early and not any(findings["done"] for findings in early)
    assert last["done"] and last["nodes"] > early[0]["nodes"]
    assert (len(last["verdicts"]), last["line"][0]) == (16, last["best"])


def test_analysis_is_limited(client, monkeypatch):
    monkeypatch.setattr(limits, "ANALYSIS", replace(limits.ANALYSIS, most=0))
    assert client.get("/api/v1/analysis/live?size=9").status_code == 429
    assert client.get("/api/v1/analysis?size=3").status_code == 200
    monkeypatch.setattr(limits, "SMALL_ANALYSIS", limits.ANALYSIS)
    assert client.get("/api/v1/tree").status_code == 429


@pytest.mark.parametrize("call", ["hint", "assist"])
def test_help_takes_the_game_off_the_ladder(client, alice, post, call):
    game = plays.create(alice, "hard").game.id
    assert client.get(f"/api/v1/games/{game}").json()["ladder"]
    assert client.get(f"/learn/?game={game}").status_code == 409
    assert "code" not in post(f"/games/{game}/{call}", version=0)
    state = client.get(f"/api/v1/games/{game}").json()
    assert (state["ladder"], state["version"]) == (False, 0)
    assert client.get(f"/learn/?game={game}").status_code == 302


def test_help_that_is_refused_changes_nothing(alice, bob, post, finished):
    for state, version, code in [
        (plays.online(alice, bob), 1, "not_allowed"),
        (plays.create(bob, "hard"), 0, "not_allowed"),
        (plays.create(alice, "hard"), 7, "stale"),
        (plays.create(alice, "local", variant="blind"), 0, "not_searchable"),
        (finished, finished.version, "over"),
    ]:
        assert post(f"/games/{state.game.id}/hint", version=version)["code"] == code
    assert not Game.objects.filter(assisted=True).exists()


def test_a_review_shows_progress_and_is_computed_once(
    post, finished, one_position_a_slice, monkeypatch
):
    path = f"/games/{finished.game.id}/review"
    reports = [post(path) for _ in range(8)]
    assert [report["progress"] for report in reports] == [n / 8 for n in range(1, 9)]
    marked = [ply for ply, point in enumerate(reports[-1]["points"]) if point["mistake"]]
    assert marked == [2]
    monkeypatch.delattr(review, "analyse")
    assert post(path) == reports[-1]


def test_a_claim_holds_others_off_until_it_lapses(post, finished, one_position_a_slice):
    path = f"/games/{finished.game.id}/review"
    post(path)
    Review.objects.update(claimed_until=time.time() + 600)
    assert post(path)["progress"] == 1 / 8
    Review.objects.update(claimed_until=time.time() - 1)  # its process was killed
    assert post(path)["progress"] == 2 / 8


async def test_a_review_is_done_by_one_viewer_and_delays_no_move(finished, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(reviews, "_with_next_slice", lambda _, done: release.wait(60) and done)
    viewers = [
        asyncio.create_task(reviews.advance_review(state=finished, client=n)) for n in range(2)
    ]
    try:
        _, working = await asyncio.wait(viewers, return_when=asyncio.FIRST_COMPLETED)
        assert (await scheduler.move(played(0), "unbeatable", 1)).cell == 4
        assert [task.done() for task in working] == [False]
    finally:
        release.set()
        await asyncio.gather(*viewers)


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
