"""What one greedy player costs another: python -m benchmarks.fairness [CHECKOUT]"""

import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable
from pathlib import Path

from benchmarks.load import Target, bearer, next_state, random_game, running, send_move
from tests.server import MANAGE

GREEDY, POLITE = 1, 2
GREEDY_GAMES, GREEDY_ANALYSES = 25, 15
LONGEST_WAIT = 20


async def analyse(target: Target, player: int, moves: tuple[int, ...]) -> int:
    query = {"size": 9, "win_length": 5, "moves": ",".join(map(str, moves))}
    async with target.session.get("/api/v1/analysis", params=query, headers=bearer(player)) as got:
        return got.status


async def seconds_for(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    task = asyncio.ensure_future(work)
    await asyncio.wait([task], timeout=LONGEST_WAIT)
    task.cancel()
    return time.perf_counter() - began


async def reply_from_hard(target: Target) -> None:
    state = await target.post(POLITE, "/games", opponent="hard")
    async with await target.connect(POLITE, state) as socket:
        await send_move(socket, state, 4)
        while (await next_state(socket))["thinking"]:
            pass


async def hint(target: Target) -> None:
    state = await target.post(POLITE, "/games", opponent="local")
    await target.post(POLITE, f"/games/{state['id']}/hint", version=state["version"])


async def measure(command: list[str]) -> None:
    async with running(command) as target:
        began = time.perf_counter()
        answers = await asyncio.gather(*[analyse(target, pupil, (40, 31)) for pupil in range(30)])
        print(f"  30 analyse one position: {answers.count(200)} answered", end="")
        print(f" in {time.perf_counter() - began:.2f} s")
        for cell in range(GREEDY_GAMES):
            state = await target.post(GREEDY, "/games", opponent="unbeatable", size=9, win_length=5)
            path = f"/games/{state['id']}/actions"
            await target.post(GREEDY, path, type="move", cell=cell, version=state["version"])
        flood = [
            asyncio.create_task(analyse(target, GREEDY, random_game(9, seed)[:4]))
            for seed in range(GREEDY_ANALYSES)
        ]
        await asyncio.sleep(0.1)
        for name, ask in (("a 3×3 hint", hint), ("a reply from Hard on 3×3", reply_from_hard)):
            times = [await seconds_for(ask(target)) for _ in range(5)]
            print(f"  {name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
        await asyncio.gather(*flood, return_exceptions=True)


if __name__ == "__main__":
    others = {
        path: [sys.executable, str(Path(path, "manage.py").resolve())] for path in sys.argv[1:]
    }
    for name, command in ({"site": MANAGE} | others).items():
        print(name, flush=True)
        asyncio.run(measure(command))
