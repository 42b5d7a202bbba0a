import asyncio
import threading
from concurrent.futures import Future

import pytest

from games.engine import Action, analyse
from games.infra import scheduler
from tests.positions import after
from tictactoe.refusal import Refusal

MUST_BLOCK = after([0, 4, 1])
BLOCK = Action("move", 2)


async def test_only_the_searching_levels_wait_for_the_warm_up(monkeypatch):
    await scheduler.move(MUST_BLOCK, "hard", 0)
    warm = Future()
    warm.set_running_or_notify_cancel()
    monkeypatch.setattr(scheduler, "_warm", warm)
    given_up, waiting = (asyncio.create_task(scheduler.move(MUST_BLOCK, "hard", 0)) for _ in "12")

    assert await scheduler.move(MUST_BLOCK, "medium", 0) == BLOCK
    given_up.cancel()
    assert (await scheduler.move(MUST_BLOCK, "easy", 0)).cell in MUST_BLOCK.legal_moves()
    assert not scheduler.is_warm()
    assert not waiting.done()

    warm.set_result(None)
    assert await waiting == BLOCK
    assert scheduler.is_warm()


async def test_studies_are_refused_past_a_limit_and_never_hold_up_a_move():
    await scheduler.study(lambda: None)
    release = threading.Event()
    held = [
        asyncio.create_task(scheduler.study(release.wait)) for _ in range(scheduler.MOST_STUDIES)
    ]
    try:
        assert await scheduler.move(MUST_BLOCK, "unbeatable", 0) == BLOCK
        with pytest.raises(Refusal) as refusal:
            await scheduler.study(lambda: None)
        assert (refusal.value.code, refusal.value.status) == ("busy", 429)
    finally:
        release.set()
    assert all(await asyncio.gather(*held))
    assert await scheduler.study(lambda: analyse(MUST_BLOCK).best) == 2


async def test_load_never_costs_a_proof(monkeypatch):
    monkeypatch.setattr(scheduler, "fair_share", lambda **_: 0)
    positions = [after([cell], 5, 4) for cell in (6, 7, 11, 12)]
    actions = await asyncio.gather(*(scheduler.move(each, "unbeatable", 0) for each in positions))
    for position, action in zip(positions, actions, strict=True):
        assert analyse(position.apply(action), 60).value == 0


def test_time_is_shared_out_under_load():
    threads = scheduler.SEARCH_THREADS
    assert scheduler.fair_share(waited=0, load=threads) == scheduler.SECONDS
    assert scheduler.fair_share(waited=0, load=10 * threads) == scheduler.SECONDS / 10
    assert scheduler.fair_share(waited=0.25, load=1) == scheduler.SECONDS - 0.25
    assert scheduler.fair_share(waited=5, load=1) == scheduler.SECONDS / 2
    assert scheduler.fair_share(waited=0, load=10_000) == scheduler.LEAST_SECONDS


async def test_one_players_large_jobs_hold_up_neither_small_ones_nor_another_player():
    await scheduler.study(lambda: None)
    release = threading.Event()
    lanes = [scheduler._moves, scheduler._studies] * 10
    held = [asyncio.create_task(lane.run("greedy", release.wait)) for lane in lanes]
    try:
        assert await scheduler.move(MUST_BLOCK, "hard", 0, player="greedy") == BLOCK
        assert await scheduler.study(lambda: analyse(MUST_BLOCK).best, small=True) == 2
        large = after([40, 0, 41, 1, 42, 2, 43, 44], 9, 5)
        assert (await scheduler.move(large, "unbeatable", 0, player="other")).cell == 39
    finally:
        release.set()
    assert all(await asyncio.gather(*held))


async def test_load_cuts_no_time_from_a_ladder_game(monkeypatch):
    monkeypatch.setattr(scheduler, "fair_share", lambda **_: 0.02)
    monkeypatch.setattr(
        scheduler, "choose_action", lambda _position, _level, seconds, *_, **__: seconds
    )
    position = after([40], 9, 5)
    times = [await scheduler.move(position, "unbeatable", 0, ladder=each) for each in (True, False)]
    assert times == [scheduler.SECONDS, 0.02]
