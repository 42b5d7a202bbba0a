import asyncio
import threading

import pytest

from games.infra.lanes import Lane


async def queued(lane, *jobs):
    tasks = [asyncio.create_task(lane.run(player, function)) for player, function in jobs]
    await asyncio.sleep(0)
    return tasks


async def test_players_take_turns_however_many_jobs_each_has():
    lane, gate, order = Lane("test", 1), threading.Event(), []
    jobs = [(name, lambda name=name: gate.wait(20) and order.append(name)) for name in "aaaabbc"]
    tasks = await queued(lane, *jobs)
    gate.set()
    await asyncio.gather(*tasks)
    assert "".join(order) == "abcabaa"


async def test_one_player_never_holds_two_threads():
    lane, gate = Lane("test", 2), threading.Event()
    flood = await queued(lane, *[("greedy", lambda: gate.wait(20))] * 5)
    assert await lane.run("other", lambda: "served") == "served"
    assert not any(task.done() for task in flood)
    gate.set()
    assert all(await asyncio.gather(*flood))


async def test_a_job_that_fails_or_is_given_up_does_not_stop_the_next():
    lane, gate, ran = Lane("test", 1), threading.Event(), []
    failing, given_up, last = await queued(
        lane, ("a", lambda: gate.wait(20) / 0), ("a", lambda: ran.append(1)), ("a", lambda: "done")
    )
    given_up.cancel()
    await asyncio.wait([given_up])
    assert lane.held_by("a") == 2
    gate.set()
    with pytest.raises(ZeroDivisionError):
        await failing
    assert (await last, ran) == ("done", [])
