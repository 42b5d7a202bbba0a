"""Live play, beside the conventional design: python -m benchmarks.server [MEASURE ...]

With DATABASE_URL and REDIS_URL set, both run on PostgreSQL and Redis.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from operator import truediv
from pathlib import Path
from typing import Any

from benchmarks.load import (
    BASELINE,
    Table,
    Target,
    few_at_a_time,
    next_state,
    random_game,
    running,
    send_move,
)
from benchmarks.stock_handler import PARTS
from tests.games.programs import Program
from tests.server import MANAGE, Server

LONGEST_RUN = 900
ROUNDS = 3
peers = {"baseline": BASELINE}


def p99_ms(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=100)[-1]


async def timed(target: Target, name: str, count: int, work: Awaitable[object]) -> float:
    began, cpu = time.perf_counter(), target.cpu_seconds()
    await work
    rate, cost = count / (time.perf_counter() - began), (target.cpu_seconds() - cpu) / count
    print(f"  {name}: {rate:,.0f} a second, {1000 * cost:.2f} ms of server CPU each", flush=True)
    return rate


async def side_by_side(
    measure: Callable[[Target, str], Awaitable[float]], others: dict[str, list[str]]
) -> None:
    """Takes turns, so that a change in the machine's speed falls on all alike."""
    rates: dict[str, list[float]] = {name: [] for name in ["site", *others]}
    for _ in range(ROUNDS):
        for name, command in ({"site": MANAGE} | others).items():
            async with running(command) as target:
                rates[name].append(await measure(target, name))
    for name in others:
        ratios = sorted(map(truediv, rates["site"], rates[name]))
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        print(f"  against {name}: {statistics.median(ratios):.2f}× ({spread})")


async def play_out(table: Table, cells: tuple[int, ...]) -> None:
    for cell in cells:
        await table.move(cell)
    assert table.state["status"] == "over"


async def move_rate(target: Target, name: str) -> float:
    games = [random_game(9, seed) for seed in range(200)]
    tables = await target.tables(len(games), size=9)
    work = asyncio.gather(*map(play_out, tables, games))
    return await timed(target, name, sum(map(len, games)), work)


async def whole_game(target: Target, seed: int) -> None:
    table = await target.table(3, rated=True)
    await play_out(table, random_game(3, seed))
    await table.close()


async def game_rate(target: Target, name: str, count: int = 600) -> float:
    work = few_at_a_time(whole_game(target, seed) for seed in range(count))
    return await timed(target, name, count, work)


async def moves() -> None:
    """Moves a second: 200 random 9×9 games, each played to its end in a closed loop"""
    await side_by_side(move_rate, peers)


async def games() -> None:
    """Whole rated 3×3 games a second: create, join, connect, play, score"""
    await side_by_side(game_rate, peers)


async def page_rate(target: Target, name: str, count: int = 1500) -> float:
    async def fetch() -> None:
        async with target.session.get("/leaderboard/") as reply:
            assert reply.status == 200
            await reply.read()

    return await timed(target, name, count, few_at_a_time(fetch() for _ in range(count)))


async def handler() -> None:
    """Whole games, and then pages, with each part of the site's HTTP handler taken out"""
    command = [sys.executable, "-m", "benchmarks.stock_handler"]
    for measure in (game_rate, page_rate):
        await side_by_side(measure, {f"stock {part}": [*command, part] for part in PARTS})


async def paced_moves(tables: list[Table], first: int, count: int, every: float) -> list[float]:
    """Each move is timed from when it was due, so falling behind shows."""
    games = [random_game(9, seed, at_least=70) for seed in range(20)]
    latencies, began = [], time.perf_counter() + 0.5

    async def pace(index: int, table: Table) -> None:
        offset = random.Random(index).random()
        for turn, cell in enumerate(games[index % len(games)][first : first + count]):
            due = began + (turn + offset) * every
            await asyncio.sleep(due - time.perf_counter())
            late = max(0.0, time.perf_counter() - due)
            latencies.append(late + await table.move(cell))

    await asyncio.gather(*[pace(index, table) for index, table in enumerate(tables)])
    return latencies


async def paced() -> None:
    """2,000 games, each moving every 2 s for 60 s; and the memory of their idle sockets"""
    async with running() as target:
        before = target.memory()
        tables = await target.tables(2000, size=9)
        print(f"  {(target.memory() - before) / 4000 / 1024:.0f} KB a socket, with its game")
        latencies = await paced_moves(tables, 0, 30, every=2)
        median = 1000 * statistics.median(latencies)
        print(f"  move to opponent: median {median:.1f} ms, p99 {p99_ms(latencies):.1f} ms")
        print(f"  worst: {1000 * max(latencies):.0f} ms")


async def spectators() -> None:
    """One move watched by 1,000 spectators, 20 times"""
    async with running() as target:
        table = await target.table(9)
        fans = await few_at_a_time(target.connect(None, table.state) for _ in range(1000))
        times = []
        for cell in random_game(9, 1, at_least=21)[:20]:
            await asyncio.sleep(0.3)
            began = time.perf_counter()
            await asyncio.gather(table.move(cell), *map(next_state, fans))
            times.append(1000 * (time.perf_counter() - began))
        print(f"  all have it: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


async def searching() -> None:
    """Moves in 100 games at 200 a second, alone and while two searches share the server's core"""

    async def keep_searching(target: Target, player: int) -> None:
        for _ in range(100):
            state = await target.post(player, "/games", opponent="unbeatable", size=9, win_length=5)
            async with await target.connect(player, state) as socket:
                await send_move(socket, state, 40)
                while (await next_state(socket))["thinking"]:
                    pass

    async with running() as target:
        tables = await target.tables(100, size=9)
        idle = p99_ms(await paced_moves(tables, 0, 25, every=0.5))
        searches = [asyncio.create_task(keep_searching(target, player)) for player in (1, 2)]
        busy = p99_ms(await paced_moves(tables, 25, 25, every=0.5))
        assert not any(search.done() for search in searches)
        for search in searches:
            search.cancel()
        print(f"  p99: {idle:.1f} ms idle, {busy:.1f} ms searching, {busy / idle:.1f}×")


async def memory() -> None:
    """The server's memory over 20,000 whole games"""
    async with running() as target:
        for first in range(0, 20_000, 4000):
            await few_at_a_time(whole_game(target, seed) for seed in range(first, first + 4000))
            print(f"  after {first + 4000:,}: {target.memory() / 2**20:.0f} MB", flush=True)


async def start() -> None:
    """From the command to a served page, and to the first move by Unbeatable"""
    with tempfile.TemporaryDirectory() as folder:
        server: Any = Server(folder, TICTACTOE_CACHE_DIR=f"{folder}/cache")
        for kind in ("first start", "next start"):
            began = time.perf_counter()
            with server:
                server.client().get("/").raise_for_status()
                served = time.perf_counter() - began
                program = Program(server)
                state = program.post("/games", opponent="unbeatable", seat="O")
                while program.get(state)["thinking"]:
                    await asyncio.sleep(0.05)
                print(f"  {kind}: {served:.1f} s, and {time.perf_counter() - began:.1f} s")
                await asyncio.sleep(10)  # for the rest of the compiling


MEASURES = {
    each.__name__: each
    for each in (moves, games, handler, paced, spectators, searching, memory, start)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--beside", type=Path, help="another checkout, in the baseline's place")
    arguments = parser.parse_args()
    if checkout := arguments.beside:
        peers = {checkout.name: [sys.executable, str(checkout.resolve() / "manage.py")]}
    for name in arguments.measures or MEASURES:
        print(MEASURES[name].__doc__, flush=True)
        asyncio.run(asyncio.wait_for(MEASURES[name](), LONGEST_RUN))
