"""Playing on from a position of a finished game, in a new game that is not scored."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts import limits
from accounts.models import User
from games.core.schemas import Fork
from games.core.state import GameState
from games.engine import Position
from games.infra import site_time, write_queue
from games.live import rooms
from games.models import Game, Opponent, Source
from games.play.start import Player, against, start_game
from tictactoe.refusal import Refusal

RULES = ("size", "win_length", "variant", "options")
TALLY = ("tally_x", "tally_draw", "tally_o")


async def fork_game(*, game_id: str, user: User, fork: Fork) -> GameState:
    """The player takes the side that is to move after `fork.ply` actions."""
    await site_time.checked()
    state = await rooms.load(game_id)
    if not state.result:
        raise Refusal("not_over", _("You can play on from a game once it has ended."), 409)
    if fork.opponent == Opponent.FRIEND:
        raise Refusal("bad_input", _("Play on against the computer or on one device."))
    positions = state.position.history()
    if fork.ply >= len(positions) or positions[fork.ply].outcome:
        raise Refusal("bad_input", _("There is no move to play at that point of the game."))
    position = positions[fork.ply]
    await limits.aspend(limits.NEW_GAMES, user.pk)
    players = against(user, fork.opponent, position.mover)
    return await write_queue.write(partial(_start, state.game, RULES, position, players), by=user)


async def resume_at(*, state: GameState, user: User, position: Position) -> GameState:
    """A fork with the same players in the same seats, who keep their tally."""
    players = against(user, Opponent(state.game.opponent), state.side_of(user.pk))
    start = partial(_start, state.game, RULES + TALLY, position, players)
    return await write_queue.write(start, by=user)


@write_queue.writes
def _start(
    original: Game, kept: tuple[str, ...], position: Position, players: tuple[Player, Player]
) -> GameState:
    fields = {name: getattr(original, name) for name in kept}
    return start_game(Game(source=Source.FORK, scored=False, **fields), *players, opening=position)
