"""The reason for a move, in plain words."""

from typing import NamedTuple

from games.engine.analysis import Analysis
from games.engine.position import Position
from games.engine.tactics import fork_cells, winning_cells
from games.engine.text import Text
from games.engine.values import other

REASONS = {
    "wins": Text("It wins the game."),
    "blocks": Text("It blocks {them}, who would win there next move."),
    "makes_fork": Text("It makes a fork: two ways to win, and {them} can block only one."),
    "forces_win": Text("It wins by force, whatever {them} does."),
    "resists": Text("{them} can force a win, but this is the longest defence found."),
    "stops_fork": Text("It stops a fork: {them} was about to make two threats at once."),
    "holds_draw": Text("It holds the draw: with best play, neither side can win from there."),
    "looks_best": Text("It looks strongest, but that is an estimate and not a proof."),
}


class Hint(NamedTuple):
    cell: int
    reason: str
    text: Text


def explain(position: Position, analysis: Analysis) -> Hint:
    reason = _reason(position, analysis)
    return Hint(analysis.best, reason, REASONS[reason].fill(them=other(position.mover)))


def _reason(position: Position, analysis: Analysis) -> str:
    rules, cell, us = position.rules, analysis.best, position.mover
    if cell in winning_cells(rules, position.board, us):
        return "wins"
    if threats := winning_cells(rules, position.board, other(us)):
        return "blocks" if cell in threats else "resists"
    if cell in fork_cells(rules, position.board, us):
        return "makes_fork"
    if analysis.value:
        return "forces_win" if analysis.value > 0 else "resists"
    if fork_cells(rules, position.board, other(us)) and not _can_fork(position.play(cell)):
        return "stops_fork"
    return "looks_best" if analysis.value is None else "holds_draw"


def _can_fork(position: Position) -> bool:
    """A side that has to block can fork only by that block."""
    rules, board, side = position.rules, position.board, position.mover
    forks, blocks = fork_cells(rules, board, side), winning_cells(rules, board, other(side))
    return bool(forks & blocks if blocks else forks)
