"""The sockets that are open on this process."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from typing import Any, Protocol

from pydantic_core import to_json

from accounts import limits
from accounts.models import User
from games.infra import bus, tasks


class Watcher(Protocol):
    user: User | None
    user_id: int | None
    address: str
    language: str

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...

    async def check_access(self) -> None: ...


everyone: set[Watcher] = set()
by_user: dict[int, set[Watcher]] = {}
_by_address: Counter[str] = Counter()


def encode(message: Any) -> str:
    return to_json(message).decode()


async def send_each(
    group: Iterable[Watcher],
    involved: Container[int | None],
    message_for: Callable[[int | None, str], object],
) -> None:
    """Send each its own view, by user and language. All who are not `involved` share one."""
    texts: dict[tuple[int | None, str], str] = {}
    for watcher in list(group):
        viewer = (watcher.user_id if watcher.user_id in involved else None, watcher.language)
        if viewer not in texts:
            texts[viewer] = encode(message_for(*viewer))
        await watcher.send(texts[viewer])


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


async def refresh_user(user_id: int) -> None:
    """Have every process authenticate this user's sockets again, and reload their games."""
    await bus.tell_all("access", user_id)


@bus.on("access")
async def _check_access(user_id: int) -> None:
    for watcher in by_user.get(user_id, ()):
        tasks.spawn(watcher.check_access())
