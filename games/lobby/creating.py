"""A player's request for a game, against whomever."""

import random
from functools import partial

from django.db import IntegrityError
from django.utils.translation import gettext_lazy as _

from accounts import limits
from accounts.models import User
from games.core.schemas import NewGame
from games.core.state import GameState
from games.engine import SIDES
from games.infra import site_time, write_queue
from games.lobby import invites
from games.models import Opponent, Source
from games.play import start
from tictactoe.refusal import Refusal


async def create_game(*, user: User, spec: NewGame) -> GameState:
    if spec.opponent != Opponent.FRIEND and (spec.listed or spec.challenge):
        message = _('Only a game with the opponent "friend" can be offered to others.')
        raise Refusal("bad_input", message)
    await limits.aspend(limits.NEW_GAMES, user.pk)
    await site_time.checked()
    create = partial(_create, user, spec)
    try:
        return await write_queue.write(create, by=user)
    except IntegrityError:  # another open invite has drawn the same code
        return await write_queue.write(create, by=user)


@write_queue.writes
def _create(user: User, spec: NewGame) -> GameState:
    side = random.choice(SIDES) if spec.seat == "random" else spec.seat
    if spec.opponent == Opponent.FRIEND:
        return invites.invite(user, side, spec)
    game = start.new_game(spec, Source.ALONE, sides_by_lot=spec.seat == "random")
    return start.start_game(game, *start.against(user, spec.opponent, side))
