"""Playing on from a position of a finished game, in a new game that is not scored."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts import limits
from accounts.models import User
from games.core.abilities import undoer
from games.core.schemas import Fork
from games.core.state import CALLED_OFF, GameState
from games.infra import site_time, write_queue
from games.live import rooms
from games.models import Game, Opponent, Source
from games.play.ending import count_in_tally
from games.play.start import against, start_game
from tictactoe.refusal import Refusal

RULES = ("size", "win_length", "variant", "options")


async def fork_game(*, game_id: str, user: User, fork: Fork) -> GameState:
    """The player takes the side that is to move after `fork.ply` actions."""
    await site_time.checked()
    state = await rooms.load(game_id)
    if not state.result:
        raise Refusal("not_over", _("You can play on from a game once it has ended."), 409)
    if fork.opponent == Opponent.FRIEND:
        raise Refusal("bad_input", _("Play on against the computer or on one device."))
    positions = state.position.history()
    if fork.ply >= len(positions) or positions[fork.ply].outcome or positions[fork.ply].is_blocked:
        raise Refusal("bad_input", _("There is no move to play at that point of the game."))
    position = positions[fork.ply]
    await limits.aspend(limits.NEW_GAMES, user.pk)
    await limits.aspend(limits.FORKS, user.pk)
    players = against(user, fork.opponent, position.mover)
    start = partial(start_game, _like(state.game), *players, opening=position)
    return await write_queue.write(start, by=user)


async def undo_ending(state: GameState, user: User) -> GameState:
    """A finished game never changes, so this is a fork with the same players in the same seats."""
    assert state.result
    last = state.game
    game = _like(last, tally_x=last.tally_x, tally_draw=last.tally_draw, tally_o=last.tally_o)
    game.sides_by_lot = last.sides_by_lot
    game.clock_initial, game.clock_increment = last.clock_initial, last.clock_increment
    if state.result.reason not in CALLED_OFF:
        count_in_tally(game, state.result.winner, -1)
    # If a move did not end it, only the ending is taken back.
    by_move = state.position.outcome or state.result.reason == "blocked"
    players = against(user, Opponent(last.opponent), state.side_of(user.pk))
    undo = undoer(state) if by_move else None
    start = partial(
        start_game, game, *players, opening=state.position, undo=undo, times=state.times
    )
    return await write_queue.write(start, by=user)


def _like(original: Game, **fields: int) -> Game:
    rules = {name: getattr(original, name) for name in RULES}
    return Game(source=Source.FORK, scored=False, **rules, **fields)
