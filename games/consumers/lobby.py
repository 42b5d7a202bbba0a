from games.consumers.base import Socket
from games.core.schemas import LOBBY_MESSAGES, LobbyMessage, QuickMatch
from games.lobby import feed, inbox, seekers


class LobbySocket(Socket):
    messages = LOBBY_MESSAGES

    async def opened(self) -> None:
        inbox.listening.add(self)
        await inbox.send(self)

    async def left(self) -> None:
        inbox.listening.discard(self)
        feed.watching.pop(self, None)
        await seekers.withdraw(self)

    async def handle(self, message: LobbyMessage) -> None:
        seekers.heard_from(self)
        if isinstance(message, QuickMatch):
            await seekers.seek(self, message)
        elif message.type == "ping":
            await self.reply({"type": "pong"})
        elif message.type == "cancel":
            await seekers.cancel(self)
        else:
            await feed.watch(self)
