import math
import time

from django.utils.translation import gettext_lazy as _

from games.consumers.base import Socket
from games.core.present import state_for
from games.core.schemas import GAME_MESSAGES, Ask, GameMessage, React
from games.live import presence, rooms
from games.play import actions, timers
from tictactoe.refusal import Refusal

SECONDS_BETWEEN_REACTIONS = 2


class GameSocket(Socket):
    messages = GAME_MESSAGES

    room: rooms.Room
    entered = False

    async def opened(self) -> None:
        self.room = await rooms.enter(self.scope["url_route"]["kwargs"]["game_id"], self)
        self.entered = True
        presence.came_or_went(self.room.state.game.id, self.user_id)
        await self.send_state()
        await timers.note_return(self.room.state, self.user_id)

    async def left(self) -> None:
        if self.entered:
            self.room.watchers.remove(self)
            presence.came_or_went(self.room.state.game.id, self.user_id)

    async def handle(self, message: GameMessage) -> None:
        game_id = self.room.state.game.id
        await timers.note_return(self.room.state, self.user_id)
        if isinstance(message, React):
            await self.react(message)
        elif not isinstance(message, Ask):
            state = await actions.act(game_id=game_id, user=self.user, action=message)
            if message.type == "move":
                self.messages_this_second -= 1  # a quick program may play as fast as it is answered
            elif state.game.id != game_id:
                await self.reply({"type": "continued", "game": state.game.id})
        elif message.type == "sync":
            await self.send_state()
        else:
            await self.reply({"type": "pong", "version": self.room.state.version})

    async def react(self, message: React) -> None:
        game = self.room.state.game
        seats = game.seats_of(self.user_id)
        if not seats or not game.is_online:
            raise Refusal("not_a_player", _("Only the players of an online game can react."), 403)
        if not self.room.state.may_meet_again:
            raise Refusal("not_allowed", _("You cannot send reactions to this player."), 403)
        since = time.monotonic() - self.room.reacted_at.get(seats[0], -math.inf)
        if (wait := SECONDS_BETWEEN_REACTIONS - since) > 0:
            raise Refusal(
                "rate_limited", _("That is too soon after your last reaction."), 429, wait
            )
        self.room.reacted_at[seats[0]] = time.monotonic()
        await self.check_access()  # nothing is written, so the write queue does not check for us
        if self.is_open:
            await rooms.say(
                game.id, {"type": "reaction", "seat": seats[0], "reaction": message.reaction}
            )

    async def send_state(self) -> None:
        await self.reply(state_for(self.room.state, self.user_id, self.language))
