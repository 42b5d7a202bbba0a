"""Easy and Medium for any variant in which the sides simply take turns."""

from random import Random

from games.engine.position import Position


def easy(position: Position, rng: Random) -> int:
    return rng.choice(position.legal_moves())


def sensible_moves(position: Position) -> list[int]:
    """The moves that win at once, or else those that leave the fewest winning replies."""
    if wins := winning_moves(position):
        return wins
    replies = {cell: len(winning_moves(position.play(cell))) for cell in position.legal_moves()}
    fewest = min(replies.values())
    return [cell for cell, count in replies.items() if count == fewest]


def winning_moves(position: Position) -> list[int]:
    outcomes = ((cell, position.play(cell).outcome) for cell in position.legal_moves())
    return [cell for cell, outcome in outcomes if outcome and outcome.winner == position.mover]
