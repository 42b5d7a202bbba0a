from dataclasses import replace
from random import Random

from games.engine.players import lookahead
from games.engine.position import Position


def choose_cell(position: Position, level: str, seconds: float, rng: Random) -> int:
    # A seat knows the announced hazard and no other, so search a game with no more to come.
    known = replace(position, memory=position.memory._replace(unannounced=0))
    return lookahead.choose_cell(known, level, seconds, rng)
