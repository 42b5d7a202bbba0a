from random import Random

from games.engine.players import simple
from games.engine.players.lookahead import HARD_DEPTH
from games.engine.position import Position
from games.engine.variants.ultimate_rules import WON


def choose_cell(position: Position, level: str, seconds: float, rng: Random) -> int:
    if level == "easy":
        return simple.easy(position, rng)
    if level == "medium":
        cells = simple.sensible_moves(position)
        captures = [cell for cell in cells if _captures(position, cell)]
        return rng.choice(captures or cells)
    # Imported here so that Easy and Medium never wait for Numba.
    from games.engine.ultimate_search import playing

    if level == "hard":
        return playing.hard(position, HARD_DEPTH, rng)
    return playing.unbeatable(position, seconds, rng)


def _captures(position: Position, cell: int) -> bool:
    return bool(position.play(cell).memory[WON : WON + 2] != position.memory[WON : WON + 2])
