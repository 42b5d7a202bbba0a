"""The games' part of a player's download."""

from typing import Any

from accounts.models import User
from games.core import present
from games.core.state import GameState
from games.models import Game, KeptSide, Score, Statistic, played_by
from games.records.history import each_state

KEPT = (
    *("id", "variant", "size", "win_length", "options", "opponent", "players", "seats", "rated"),
    *("clock", "status", "board", "moves", "winner", "reason", "line"),
)


def export(user: User) -> dict[str, Any]:
    scores, counts = Score.objects.filter(user=user), Statistic.objects.filter(user=user)
    results = ("wins", "draws", "losses")
    games = Game.objects.filter(played_by(user))
    states = list(each_state(games))
    damaged = set(games.values_list("pk", flat=True)) - {state.game.pk for state in states}
    return {
        "games": [_game(state, user) for state in states],
        "damaged_games": sorted(damaged),
        "scores": list(scores.order_by("pool").values("pool", "mu", "sigma", *results, "curve")),
        "kept_side": KeptSide.objects.filter(user=user).values_list("side", flat=True).first(),
        "statistics": list(counts.order_by("topic", "key").values("topic", "key", *results)),
    }


def _game(state: GameState, user: User) -> dict[str, Any]:
    # What the player's own page would show, so a game in play keeps its secrets.
    seen, game = present.state_for(state, user.pk), state.game
    kept = {name: value for name, value in seen.items() if name in KEPT}
    return kept | {"voided": game.voided, "created_at": game.created_at, "ended_at": game.ended_at}
