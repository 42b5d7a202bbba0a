import time
from functools import partial
from typing import ClassVar

from accounts import limits
from games.consumers.base import Socket
from games.core.schemas import LOBBY_MESSAGES, LobbyMessage, QuickMatch
from games.infra import site_time, write_queue
from games.lobby import inbox, quick_match
from tictactoe.refusal import Refusal

# A waiting player's page answers each "seeking" message. After this long without, they have left.
SILENCE = 3.5


class LobbySocket(Socket):
    messages = LOBBY_MESSAGES
    seekers: ClassVar[dict[int, "LobbySocket"]] = {}

    seek_id = 0
    seeking_since = heard_at = 0.0

    async def opened(self) -> None:
        inbox.listening.add(self)
        await inbox.send_inbox(self)

    async def left(self) -> None:
        inbox.listening.discard(self)
        inbox.watching.pop(self, None)
        await self.withdraw()

    async def handle(self, message: LobbyMessage) -> None:
        self.heard_at = time.monotonic()
        if isinstance(message, QuickMatch):
            await self.seek(message)
        elif message.type == "ping":
            await self.reply({"type": "pong"})
        elif message.type == "cancel":
            await self.report(await self.withdraw())
        elif self not in inbox.watching:
            inbox.watching[self] = None
            await inbox.refresh()

    async def seek(self, setup: QuickMatch) -> None:
        if self.user is None:
            raise Refusal("unauthenticated", "Log in, or become a guest, to find a game.", 401)
        await limits.aspend(limits.NEW_GAMES, self.user_id)
        if game_id := await self.withdraw():
            await self.report(game_id)
            return
        request = partial(quick_match.seek, user=self.user, setup=setup)
        self.seek_id = await write_queue.write(request, by=self.user)
        self.seeking_since = time.monotonic()
        self.seekers[self.seek_id] = self
        await self.reply({"type": "seeking", "waited": 0})

    async def withdraw(self) -> str | None:
        if self.seekers.pop(self.seek_id, None) is None:
            return None
        return await write_queue.write(partial(quick_match.withdraw, seek_id=self.seek_id))

    async def report(self, game_id: str | None) -> None:
        await self.reply({"type": "matched", "game": game_id} if game_id else {"type": "cancelled"})

    @classmethod
    async def pair_up(cls) -> None:
        seekers, now = dict(cls.seekers), time.monotonic()
        if not seekers:
            return
        await site_time.checked()
        present = [pk for pk, socket in seekers.items() if now - socket.heard_at < SILENCE]
        games = await write_queue.write(
            partial(quick_match.pair_up, own=list(seekers), present=present)
        )
        for pk, socket in seekers.items():
            if games.get(pk, "") is None:
                if pk in cls.seekers:
                    await socket.reply(
                        {"type": "seeking", "waited": int(now - socket.seeking_since)}
                    )
            else:  # paired, or replaced from another tab
                cls.seekers.pop(pk, None)
                await socket.report(games.get(pk))
