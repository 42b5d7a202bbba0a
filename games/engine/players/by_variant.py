"""Computer players for the variants that the fast search cannot play by itself."""

from random import Random

from games.engine.players import blind, cheater, decay, sabotage, ultimate
from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.values import Action

CELL_PLAYERS = {
    "blind": blind.choose_cell,
    "cheater": cheater.choose_cell,
    "decay": decay.choose_cell,
    "sabotage": sabotage.choose_cell,
    "ultimate": ultimate.choose_cell,
}
# Where a turn can be more than a mark.
ACTION_PLAYERS = {"blind": blind.choose_action, "cheater": cheater.choose_action}


def choose(
    position: Position, level: str, seconds: float, seed: int | None, *, marks_only: bool = False
) -> Action:
    # One seed may serve a whole game, yet each turn needs luck of its own.
    rng = Random(None if seed is None else f"{seed}:{len(position.actions)}")
    variant = position.rules.variant
    if variant in ACTION_PLAYERS and not marks_only:
        return ACTION_PLAYERS[variant](position, level, seconds, rng)
    return Action("move", CELL_PLAYERS[variant](position, level, seconds, rng))


def warm_up() -> None:
    """Compile Ultimate's search and solve 3×3 Decay, so that no game waits for either."""
    choose(Position.start(Rules(variant="ultimate")), "hard", 1, 0)
    decay.solution()
