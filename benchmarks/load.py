"""A server on one core, and players that reach it over loopback from another."""

import asyncio
import json
import os
import random
import resource
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import aiohttp
import psutil

from games.engine import Position, Rules
from tests.server import MANAGE, ROOT, Server

T = TypeVar("T")
State = dict[str, Any]
Socket = aiohttp.ClientWebSocketResponse

SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
BASELINE = [sys.executable, "-m", "benchmarks.baseline"]
PLAYERS = 400
SITE_PLAYERS = f"""
from accounts.models import Token, User
users = User.objects.bulk_create([User(username=f"player{{n}}") for n in range({PLAYERS})])
digests = [Token.digest_of(f"t{{n}}") for n in range({PLAYERS})]
Token.objects.bulk_create([Token(user=user, digest=each) for user, each in zip(users, digests)])
"""
BASELINE_PLAYERS = f"""
from benchmarks.baseline.models import Player
Player.objects.bulk_create([Player(token=f"t{{n}}") for n in range({PLAYERS})])
"""


@dataclass
class Table:
    """A game with both players connected."""

    state: State
    sockets: dict[str, Socket]

    async def move(self, cell: int) -> float:
        """Returns the seconds until the opponent saw it."""
        mover, opponent = self.sockets["X"], self.sockets["O"]
        if self.state["turn"] == "O":
            mover, opponent = opponent, mover
        sent = time.perf_counter()
        await send_move(mover, self.state, cell)
        self.state = await next_state(opponent)
        seconds = time.perf_counter() - sent
        await next_state(mover)
        return seconds

    async def close(self) -> None:
        await asyncio.gather(*[socket.close() for socket in self.sockets.values()])


class Target:
    def __init__(self, server: Any, session: aiohttp.ClientSession) -> None:
        self.session, self.process = session, psutil.Process(server.process.pid)
        self.random = random.Random(1)

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def memory(self) -> int:
        return int(self.process.memory_info().rss)

    async def post(self, player: int, path: str, **body: Any) -> State:
        async with self.session.post(f"/api/v1{path}", json=body, headers=bearer(player)) as reply:
            assert reply.status == 200, await reply.text()
            return dict(await reply.json())

    async def connect(self, player: int | None, state: State) -> Socket:
        headers = {} if player is None else bearer(player)
        socket = await self.session.ws_connect(f"/ws/games/{state['id']}/", headers=headers)
        await next_state(socket)
        return socket

    async def table(self, size: int, *, rated: bool = False) -> Table:
        host, guest = self.random.sample(range(PLAYERS), 2)
        invite = await self.post(host, "/games", opponent="friend", size=size, rated=rated)
        state = await self.post(guest, f"/games/{invite['id']}/join")
        assert state["rated"] == rated
        x, o = (guest, host) if state["seats"] == ["X"] else (host, guest)
        return Table(state, {"X": await self.connect(x, state), "O": await self.connect(o, state)})

    async def tables(self, count: int, size: int) -> list[Table]:
        return await few_at_a_time(self.table(size) for _ in range(count))


@asynccontextmanager
async def running(command: list[str] = MANAGE) -> AsyncIterator[Target]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    options: dict[str, Any] = {"PYTHONPATH": ROOT, "TICTACTOE_CACHE_DIR": ROOT / ".cache"}
    baseline = command == BASELINE
    with tempfile.TemporaryDirectory() as folder:
        server: Any = Server(folder, command=command, **options)
        server.data_dir.mkdir()
        os.sched_setaffinity(0, {SERVER_CORE})
        with server:
            os.sched_setaffinity(0, {LOAD_CORE})
            server.python(BASELINE_PLAYERS if baseline else SITE_PLAYERS)
            connector = aiohttp.TCPConnector(limit=0)
            async with aiohttp.ClientSession(server.url, connector=connector) as session:
                target = Target(server, session)
                if not baseline:
                    await wait_for_warm_search(target)
                yield target
            assert "Traceback" not in server.log, server.log


async def wait_for_warm_search(target: Target) -> None:
    """A server that has just started is still compiling or loading the search."""
    for variant in ("classic", "ultimate"):
        state = await target.post(0, "/games", opponent="unbeatable", variant=variant)
        async with await target.connect(0, state) as socket:
            await send_move(socket, state, 4)
            while (await next_state(socket))["thinking"]:
                pass


def bearer(player: int) -> dict[str, str]:
    return {"Authorization": f"Bearer t{player}"}


async def send_move(socket: Socket, state: State, cell: int) -> None:
    await socket.send_json({"type": "move", "cell": cell, "version": state["version"]})


async def next_state(socket: Socket) -> State:
    while (message := json.loads(await socket.receive_str()))["type"] != "state":
        assert message["type"] != "error", message
    return dict(message)


async def few_at_a_time(work: Iterable[Awaitable[T]], at_once: int = 32) -> list[T]:
    results: list[T] = []
    work = iter(work)

    async def worker() -> None:
        for job in work:
            results.append(await job)

    await asyncio.gather(*[worker() for _ in range(at_once)])
    return results


def random_game(size: int, seed: int, at_least: int = 0) -> tuple[int, ...]:
    chance = random.Random(seed)
    while True:
        position = Position.start(Rules(size))
        while position.turn and not position.is_blocked:
            position = position.play(chance.choice(position.legal_moves()))
        # The site ends a blocked game early and the baseline does not, so those are left out.
        if position.outcome and len(position.moves) >= at_least:
            return position.moves
