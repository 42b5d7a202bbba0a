from django.utils import timezone

from games.core import events
from games.core.loading import locked_game
from games.core.state import CALLED_OFF, GameState
from games.infra.write_queue import writes
from games.models import Game, Status, Unrated

CHANGED = (
    *("status", "ended_at", "board", "winner", "reason", "assisted", "code", "scored"),
    *("pool", "unrated", "tally_x", "tally_draw", "tally_o", "x_change", "o_change"),
)


@writes
def record_ending(state: GameState) -> Game:
    """Write the result and all that follows from it. Runs with the row that ends the game."""
    assert state.result
    game = locked_game(state.game)
    game.status, game.ended_at, game.board = Status.OVER, timezone.now(), state.position.board
    game.winner, game.reason = state.result.winner or "", state.result.reason
    game.assisted |= state.undone
    game.code = None
    if game.reason in CALLED_OFF:
        game.scored = False
        if game.pool:
            game.pool, game.unrated = "", Unrated.ABORTED
    if game.scored:
        game.tally_x += game.winner == "X"
        game.tally_o += game.winner == "O"
        game.tally_draw += not game.winner
    events.ended.publish(game, state.position)
    game.save(update_fields=CHANGED)
    return game
