from random import Random

from games.engine.players import classic
from games.engine.position import Position
from games.engine.rules import Rules


def classic_move(position: Position, board: str, level: str, seconds: float, rng: Random) -> int:
    """The level's classic move on `board`, which is what the mover believes the board to be."""
    rules = Rules(position.rules.size, position.rules.win_length)
    believed = Position(rules, board, position.mover, None, None)
    return classic.choose_cell(believed, level, seconds, rng.getrandbits(32))
