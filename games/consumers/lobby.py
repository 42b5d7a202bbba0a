import time
from functools import partial
from typing import ClassVar

from accounts import limits
from accounts.errors import Refusal
from games import log, site_time
from games.consumers.base import Socket
from games.live import lobby
from games.schemas import LOBBY_MESSAGES, LobbyMessage, QuickMatch
from games.services import matchmaking

# A waiting player's page answers each "seeking" message. After this long without, they have left.
SILENCE = 3.5


class LobbySocket(Socket):
    messages = LOBBY_MESSAGES
    seekers: ClassVar[dict[int, "LobbySocket"]] = {}

    seek_id = 0
    seeking_since = heard_at = 0.0

    async def opened(self) -> None:
        lobby.listening.add(self)
        await lobby.send_inbox(self)

    async def left(self) -> None:
        lobby.listening.discard(self)
        lobby.watching.pop(self, None)
        await self.withdraw()

    async def handle(self, message: LobbyMessage) -> None:
        self.heard_at = time.monotonic()
        if isinstance(message, QuickMatch):
            await self.seek(message)
        elif message.type == "ping":
            await self.reply({"type": "pong"})
        elif message.type == "cancel":
            await self.report(await self.withdraw())
        elif self not in lobby.watching:
            lobby.watching[self] = None
            await lobby.refresh()

    async def seek(self, setup: QuickMatch) -> None:
        if self.user is None:
            raise Refusal("unauthenticated", "Log in, or become a guest, to find a game.", 401)
        await limits.aspend(limits.NEW_GAMES, self.user_id)
        if game_id := await self.withdraw():
            await self.report(game_id)
            return
        request = partial(matchmaking.seek, user=self.user, setup=setup)
        self.seek_id = await log.write(request, by=self.user)
        self.seeking_since = time.monotonic()
        self.seekers[self.seek_id] = self
        await self.reply({"type": "seeking", "waited": 0})

    async def withdraw(self) -> str | None:
        if self.seekers.pop(self.seek_id, None) is None:
            return None
        return await log.write(partial(matchmaking.withdraw, seek_id=self.seek_id))

    async def report(self, game_id: str | None) -> None:
        await self.reply({"type": "matched", "game": game_id} if game_id else {"type": "cancelled"})

    @classmethod
    async def pair_up(cls) -> None:
        seekers, now = dict(cls.seekers), time.monotonic()
        if not seekers:
            return
        await site_time.checked()
        present = [pk for pk, socket in seekers.items() if now - socket.heard_at < SILENCE]
        games = await log.write(partial(matchmaking.pair_up, own=list(seekers), present=present))
        for pk, socket in seekers.items():
            if games.get(pk, "") is None:
                if pk in cls.seekers:
                    await socket.reply(
                        {"type": "seeking", "waited": int(now - socket.seeking_since)}
                    )
            else:  # paired, or replaced from another tab
                cls.seekers.pop(pk, None)
                await socket.report(games.get(pk))
