"""Games that follow one another, and their running tally."""

import random
from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.loading import locked_game
from games.core.state import GameState
from games.engine import other
from games.infra.write_queue import writes
from games.models import Game, Offer, Opponent, Source
from games.play import commits, offers
from games.play.start import against, check_room_for_game, start_game
from tictactoe.refusal import Refusal

KEPT = (
    *("size", "win_length", "variant", "options", "clock_initial", "clock_increment"),
    *("listed", "sides_by_lot", "allows_abort", "allows_takeback", "allows_help", "allows_rating"),
    *("tally_x", "tally_draw", "tally_o"),
)


async def rematch(state: GameState, user: User) -> GameState:
    if state.next_id:
        return state
    if state.game.is_online:
        state = await offers.offer(state, user, "rematch")
        if not offers.agreed(state, "rematch"):
            return state
    elif not state.result:
        state = await commits.commit(state, "aborted", by=user)
    return await commits.amend(state, partial(_start_next, state, user), by=user)


async def reset_tally(state: GameState, user: User) -> GameState:
    if state.game.is_online:  # it is the other player's too
        state = await offers.offer(state, user, "reset_tally")
        if not offers.agreed(state, "reset_tally"):
            return state
    return await commits.amend(state, partial(_zero_tally, state.game.id), by=user)


@writes
def _zero_tally(game_id: str) -> None:
    Game.objects.filter(pk=game_id).update(tally_x=0, tally_draw=0, tally_o=0)
    Offer.objects.filter(game=game_id, kind="reset_tally").delete()


@writes
def _start_next(state: GameState, user: User) -> None:
    last = locked_game(state.game)
    if Game.objects.filter(previous=last).exists():  # both pressed at once
        return
    game = Game(
        source=Source.REMATCH, previous=last, **{name: getattr(last, name) for name in KEPT}
    )
    if not last.is_online:
        side = state.side_of(user.pk)
        if last.sides_by_lot and last.computer_side and random.getrandbits(1):
            side = other(side)
            game.swap_sides()
        start_game(game, *against(user, Opponent(last.opponent), side))
        return
    if last.x_player is None or last.o_player is None:
        raise Refusal("not_allowed", _("Your opponent is no longer here."), 409)
    check_room_for_game(user)
    game.swap_sides()
    start_game(game, last.o_player, last.x_player)
