"""The sockets on this process that wait for a quick match, and the round that pairs them."""

import time
from dataclasses import dataclass, field
from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts import limits
from games.core.replies import Cancelled, Matched, Seeking
from games.core.schemas import QuickMatch
from games.infra import site_time, write_queue
from games.live.watchers import Watcher, encode
from games.lobby import quick_match
from tictactoe.refusal import Refusal

# A waiting player's page answers each "seeking" message. After this long without, they have left.
SILENCE = 3.5


@dataclass
class Seeker:
    seek_id: int
    since: float = field(default_factory=time.monotonic)
    heard_at: float = field(default_factory=time.monotonic)


_seekers: dict[Watcher, Seeker] = {}


async def seek(watcher: Watcher, setup: QuickMatch) -> None:
    if watcher.user is None:
        raise Refusal("unauthenticated", _("Log in, or become a guest, to find a game."), 401)
    await limits.aspend(limits.NEW_GAMES, watcher.user_id)
    if game_id := await withdraw(watcher):
        await _report(watcher, game_id)
        return
    request = partial(quick_match.seek, user=watcher.user, setup=setup, casual=setup.rated is False)
    _seekers[watcher] = Seeker(await write_queue.write(request, by=watcher.user))
    await watcher.send(encode(Seeking(type="seeking", waited=0)))


async def cancel(watcher: Watcher) -> None:
    await _report(watcher, await withdraw(watcher))


async def withdraw(watcher: Watcher) -> str | None:
    """Returns the game, if the request had been paired already."""
    if (seeker := _seekers.pop(watcher, None)) is None:
        return None
    return await write_queue.write(partial(quick_match.withdraw, seek_id=seeker.seek_id))


def heard_from(watcher: Watcher) -> None:
    if seeker := _seekers.get(watcher):
        seeker.heard_at = time.monotonic()


async def pair_up() -> None:
    waiting, now = dict(_seekers), time.monotonic()
    if not waiting:
        return
    await site_time.checked()
    own = [seeker.seek_id for seeker in waiting.values()]
    present = [seeker.seek_id for seeker in waiting.values() if now - seeker.heard_at < SILENCE]
    games = await write_queue.write(partial(quick_match.pair_up, own=own, present=present))
    for watcher, seeker in waiting.items():
        unchanged = _seekers.get(watcher) is seeker  # it may have cancelled or asked anew
        game_id = games.get(seeker.seek_id)
        if unchanged and seeker.seek_id in games and not game_id:
            await watcher.send(encode(Seeking(type="seeking", waited=int(now - seeker.since))))
        elif unchanged:  # paired, or replaced from another tab
            del _seekers[watcher]
            await _report(watcher, game_id)
        elif game_id:
            await _report(watcher, game_id)


async def _report(watcher: Watcher, game_id: str | None) -> None:
    message = Matched(type="matched", game=game_id) if game_id else Cancelled(type="cancelled")
    await watcher.send(encode(message))
