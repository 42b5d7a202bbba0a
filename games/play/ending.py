from typing import cast

from django.utils import timezone

from games.core import events
from games.core.loading import locked_game
from games.core.state import CALLED_OFF, GameState
from games.engine import Side
from games.infra.write_queue import writes
from games.models import Game, Status, Unrated

CHANGED = (
    *("status", "ended_at", "board", "winner", "reason", "assisted", "code", "scored"),
    *("pool", "unrated", "tally_x", "tally_draw", "tally_o", "x_change", "o_change", "next_step"),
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
        if state.ended_by and state.ended_by.seat and state.started_at is not None:
            events.walked_out.publish(game, cast(Side, state.ended_by.seat))
        if game.pool:
            game.pool, game.unrated = "", Unrated.ABORTED
    else:
        count_in_tally(game, state.result.winner, 1)
    events.ended.publish(game, state.position)
    game.save(update_fields=CHANGED)
    return game


def count_in_tally(game: Game, winner: Side | None, times: int) -> None:
    """No count goes below zero, since the tally may have been reset after the game."""
    name = f"tally_{(winner or 'draw').lower()}"
    setattr(game, name, max(0, getattr(game, name) + times))
