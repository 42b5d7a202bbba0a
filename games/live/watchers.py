"""The sockets that are open on this process."""

from collections import Counter
from typing import Any, Protocol

from pydantic_core import to_json

from accounts import limits
from accounts.models import User
from games.infra import bus, tasks


class Watcher(Protocol):
    user: User | None
    user_id: int | None
    address: str

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...

    async def check_access(self) -> None: ...


everyone: set[Watcher] = set()
by_user: dict[int, set[Watcher]] = {}
_by_address: Counter[str] = Counter()


def encode(message: Any) -> str:
    return to_json(message).decode()


def add(watcher: Watcher) -> None:
    limits.check_count(limits.SOCKETS_PER_ADDRESS, _by_address[watcher.address])
    if watcher.user_id is not None:
        limits.check_count(limits.SOCKETS_PER_PLAYER, len(by_user.get(watcher.user_id, ())))
        by_user.setdefault(watcher.user_id, set()).add(watcher)
    _by_address[watcher.address] += 1
    everyone.add(watcher)


def remove(watcher: Watcher) -> None:
    if watcher not in everyone:
        return
    everyone.remove(watcher)
    _by_address[watcher.address] -= 1
    if not _by_address[watcher.address]:
        del _by_address[watcher.address]
    if watcher.user_id is not None:
        by_user[watcher.user_id].remove(watcher)
        if not by_user[watcher.user_id]:
            del by_user[watcher.user_id]


@bus.on("access")
async def _check_access(user_id: int) -> None:
    for watcher in by_user.get(user_id, ()):
        tasks.spawn(watcher.check_access())
