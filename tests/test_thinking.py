import asyncio
import threading
from concurrent.futures import Future

import pytest

from accounts.errors import Refusal
from games import thinking
from games.engine import Action, analyse
from tests.positions import after

MUST_BLOCK = after([0, 4, 1])
BLOCK = Action("move", 2)


async def test_only_the_searching_levels_wait_for_the_warm_up(monkeypatch):
    await thinking.move(MUST_BLOCK, "hard", 0)
    warm = Future()
    warm.set_running_or_notify_cancel()
    monkeypatch.setattr(thinking, "_warm", warm)
    given_up, waiting = (asyncio.create_task(thinking.move(MUST_BLOCK, "hard", 0)) for _ in "12")

    assert await thinking.move(MUST_BLOCK, "medium", 0) == BLOCK
    given_up.cancel()
    assert (await thinking.move(MUST_BLOCK, "easy", 0)).cell in MUST_BLOCK.legal_moves()
    assert not thinking.is_warm()
    assert not waiting.done()

    warm.set_result(None)
    assert await waiting == BLOCK
    assert thinking.is_warm()


async def test_studies_are_refused_past_a_limit_and_never_hold_up_a_move():
    await thinking.study(lambda: None)
    release = threading.Event()
    held = [asyncio.create_task(thinking.study(release.wait)) for _ in range(thinking.MOST_STUDIES)]
    try:
        assert await thinking.move(MUST_BLOCK, "unbeatable", 0) == BLOCK
        with pytest.raises(Refusal) as refusal:
            await thinking.study(lambda: None)
        assert (refusal.value.code, refusal.value.status) == ("busy", 429)
    finally:
        release.set()
    assert all(await asyncio.gather(*held))
    assert await thinking.study(lambda: analyse(MUST_BLOCK).best) == 2


async def test_load_never_costs_a_proof(monkeypatch):
    monkeypatch.setattr(thinking, "fair_share", lambda **_: 0)
    positions = [after([cell], 5, 4) for cell in (6, 7, 11, 12)]
    actions = await asyncio.gather(*(thinking.move(each, "unbeatable", 0) for each in positions))
    for position, action in zip(positions, actions, strict=True):
        assert analyse(position.apply(action), 60).value == 0


def test_time_is_shared_out_under_load():
    threads = thinking.SEARCH_THREADS
    assert thinking.fair_share(waited=0, load=threads) == thinking.SECONDS
    assert thinking.fair_share(waited=0, load=10 * threads) == thinking.SECONDS / 10
    assert thinking.fair_share(waited=0.25, load=1) == thinking.SECONDS - 0.25
    assert thinking.fair_share(waited=5, load=1) == thinking.SECONDS / 2
    assert thinking.fair_share(waited=0, load=10_000) == thinking.LEAST_SECONDS
