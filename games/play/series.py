"""Games that follow one another, and their running tally."""

from functools import partial

from accounts import limits
from accounts.models import User
from games.core.loading import locked_game
from games.core.state import GameState
from games.infra import write_queue
from games.live import rooms
from games.models import Game, Unrated
from games.opponents import turn
from games.play import commits, offers
from games.play.start import seat_alone
from games.services import seating
from tictactoe.refusal import Refusal

SETTINGS = (
    "opponent",
    "size",
    "win_length",
    "variant",
    "options",
    "clock_initial",
    "clock_increment",
)


async def rematch(state: GameState, user: User) -> GameState:
    if state.next_id:
        return state
    await limits.aspend(limits.NEW_GAMES, user.pk)
    if state.game.is_online:
        state = await offers.offer(state, user, "rematch")
        if not offers.agreed(state, "rematch"):
            return state
    elif not state.result:
        state = await commits.commit(state, "aborted", by=user)
    # `Game.previous` is unique, so when both press at once, one of them finds it done.
    try:
        state = await commits.amend(state, partial(_follow, state, user), by=user)
    except write_queue.Conflict:
        return await rooms.load(state.game.id)
    if state.next_id and state.game.computer_side == "X":
        turn.reply_if_owed(await rooms.load(state.next_id))
    return state


async def reset_tally(state: GameState, user: User) -> GameState:
    game = Game.objects.filter(pk=state.game.id)
    return await commits.amend(
        state, partial(game.update, tally_x=0, tally_draw=0, tally_o=0), by=user
    )


def _follow(state: GameState, user: User) -> GameState:
    last = locked_game(state.game)
    game = Game(
        previous=last, listed=last.listed, **{name: getattr(last, name) for name in SETTINGS}
    )
    game.tally_draw = last.tally_draw
    if not last.is_online:
        game.tally_x, game.tally_o = last.tally_x, last.tally_o
        seat_alone(game, user, state.side_of(user.pk))
        return commits.save_new(game)

    # Sides swap, and each player's wins go with them.
    game.tally_x, game.tally_o = last.tally_o, last.tally_x
    x, o = last.o_player, last.x_player
    if x is None or o is None:
        raise Refusal("not_allowed", "Your opponent is no longer here.", 409)
    seating.check_may_meet(x, o)
    seating.check_room_for_game(user)
    seating.propose_rating(game, x, casual=last.unrated == Unrated.CASUAL)
    seating.seat_pair(game, x, o, by_lot=False)
    return commits.save_new(game, [{"kind": "join"}])
