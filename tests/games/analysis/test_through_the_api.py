import asyncio
import json
import threading
import time
from dataclasses import replace
from functools import partial

import pytest

from accounts import limits
from games.analysis import reviews, studies
from games.analysis.positions import query_of
from games.engine import analyse, review
from games.infra import scheduler
from games.models import Game, Review
from tests import plays
from tests.games.engine.boards import played

pytestmark = pytest.mark.usefixtures("search_on_demand")


@pytest.fixture
def finished(alice):
    return plays.play(plays.create(alice, "local"), 0, 1, 4, 8, 6, 2, 3)


@pytest.fixture
def one_position_a_slice(monkeypatch):
    monkeypatch.setattr(reviews, "SLICE_SECONDS", 0)


def test_every_empty_cell_gets_a_verdict(client):
    found = client.get("/api/v1/analysis?moves=0,3,1,4").json()
    verdicts = {cell: (v["value"], v["moves"]) for cell, v in found["verdicts"].items()}
    assert verdicts == {"2": (1, 1), "5": (0, None), "6": (-1, 1), "7": (-1, 1), "8": (-1, 1)}
    assert (found["best"], found["done"]) == (2, True)


def test_verdicts_that_one_look_proves_count_that_look(client):
    found = client.get("/api/v1/analysis?moves=0,1,4,8,6").json()
    assert (found["solved"], found["depth"], found["nodes"]) == (True, 2, 1 + 4)


@pytest.mark.parametrize(("size", "moves"), [(3, ()), (3, (0, 1)), (5, (12, 0)), (9, (40, 31))])
def test_the_hint_is_the_best_move_of_the_verdicts(client, alice, post, monkeypatch, size, moves):
    monkeypatch.setattr(scheduler, "SECONDS", 30 if size == 3 else 0.02)
    state = plays.play(plays.create(alice, "local", size=size), *moves)
    cell = post(f"/games/{state.game.id}/hint", version=state.version)["cell"]
    monkeypatch.setattr(scheduler, "SECONDS", 30 if size == 3 else 0.2)
    assert client.get(f"/api/v1/analysis?{query_of(state.position)}").json()["best"] == cell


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


def test_playing_on_is_not_offered_where_nobody_can_make_a_line(alice, post):
    cells = 0, 8, 12, 10, 5, 13, 9, 4, 2, 6, 14, 1
    state = plays.play(plays.create(alice, "local", size=4, win_length=4), *cells)
    assert state.result.reason == "blocked"
    while (report := post(f"/games/{state.game.id}/review"))["progress"] < 1:
        pass
    assert [point["playable"] for point in report["points"]] == [True] * 12 + [False]


def test_a_claim_holds_others_off_until_it_lapses(post, finished, one_position_a_slice):
    path = f"/games/{finished.game.id}/review"
    post(path)
    Review.objects.update(claimed_until=time.time() + 600)
    assert post(path)["progress"] == 1 / 8
    Review.objects.update(claimed_until=time.time() - 1)  # its process was killed
    assert post(path)["progress"] == 2 / 8


@pytest.fixture
def large(alice):
    return plays.act(plays.play(plays.create(alice, "local", size=5), 0, 1), alice, "resign")


async def test_a_review_is_done_by_one_viewer_and_delays_no_move(large, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(reviews, "_with_next_slice", lambda _, done: release.wait(60) and done)
    viewers = [asyncio.create_task(reviews.advance_review(state=large, client=n)) for n in range(2)]
    try:
        _, working = await asyncio.wait(viewers, return_when=asyncio.FIRST_COMPLETED)
        assert (await scheduler.move(played(0), "unbeatable", 1)).cell == 4
        assert [task.done() for task in working] == [False]
    finally:
        release.set()
        await asyncio.gather(*viewers)


async def test_equal_analyses_are_searched_once_and_remembered(async_client, monkeypatch):
    searched = []

    def counted(position, *args, **kwargs):
        searched.append(position.moves)
        return analyse(position, *args, **kwargs)

    monkeypatch.setattr(studies, "analyse", counted)
    monkeypatch.setattr(scheduler, "SECONDS", 0.05)
    ask = partial(async_client.get, "/api/v1/analysis?size=9&win_length=5&moves=40")
    replies = [*await asyncio.gather(*[ask() for _ in range(30)]), await ask()]
    assert {(reply.status_code, reply.content) for reply in replies} == {(200, replies[0].content)}
    assert searched == [(40,)]


def test_a_running_game_against_adaptive_opens_for_analysis_only_as_help(client, alice, post):
    game = plays.create(alice, "adaptive").game.id
    assert client.get(f"/learn/?game={game}").status_code == 409
    post(f"/games/{game}/assist")
    assert client.get(f"/learn/?game={game}").status_code == 302
