"""The reason for a move, in plain words."""

from typing import NamedTuple

from games.engine import ultimate_hints
from games.engine.analysis import Analysis
from games.engine.board import put
from games.engine.position import Position
from games.engine.tactics import fork_cells, winning_cells
from games.engine.text import Text, sentences
from games.engine.values import other

Reason = tuple[str, Text]

WINS = "wins", Text("It wins the game.")
RESISTS = (
    "resists",
    Text("The game is lost: {them} can force a win. This is the longest defence found."),
)
BLOCKS = "blocks", Text("It blocks {them}, who would win there next move.")
MAKES_FORK = "makes_fork", Text("It makes a fork: two ways to win, and {them} can block only one.")
FORCES_WIN = "forces_win", Text("It wins by force, whatever {them} does.")
STOPS_FORK = "stops_fork", Text("It stops a fork: {them} was about to make two threats at once.")
STOPS_FORK_BY_THREAT = (
    "stops_fork",
    Text("{them} was about to make a fork, but must block this threat, and then has none."),
)
DELAYS_FORK = (
    "delays_fork",
    Text("It makes a threat that {them} must block. That only puts off a fork, which is still on."),
)
HOLDS_DRAW = (
    "holds_draw",
    Text("It holds the draw: with best play, neither side can win from there."),
)
LOOKS_BEST = "looks_best", Text("It looks strongest, but that is an estimate and not a proof.")


class Hint(NamedTuple):
    cell: int
    reason: str
    text: Text


def explain(position: Position, analysis: Analysis) -> Hint:
    them = other(position.mover)
    if position.rules.kind.searchable:
        reason, text = _reason(position, analysis)
        return Hint(analysis.best, reason, text.fill(them=them))
    if outcome := position.play(analysis.best).outcome:
        return Hint(analysis.best, *(WINS if outcome.winner else HOLDS_DRAW))
    # In Ultimate, what is proven comes first, and then what the move does.
    deed, description = ultimate_hints.describe(position, analysis.best)
    if analysis.value is None:
        return Hint(analysis.best, deed, sentences(description, LOOKS_BEST[1]))
    reason, text = {1: FORCES_WIN, 0: HOLDS_DRAW, -1: RESISTS}[analysis.value]
    return Hint(analysis.best, reason, sentences(text.fill(them=them), description))


def _reason(position: Position, analysis: Analysis) -> Reason:
    rules, cell, us = position.rules, analysis.best, position.mover
    if cell in winning_cells(rules, position.board, us):
        return WINS
    threats = winning_cells(rules, position.board, other(us))
    if analysis.value == -1 or threats - {cell}:
        return RESISTS
    if threats:
        return BLOCKS
    if cell in fork_cells(rules, position.board, us):
        return MAKES_FORK
    if analysis.value == 1:
        return FORCES_WIN
    about_fork = _about_their_fork(position, cell)
    if analysis.value is None:
        return about_fork or LOOKS_BEST
    return about_fork if about_fork and about_fork != DELAYS_FORK else HOLDS_DRAW


def _about_their_fork(position: Position, cell: int) -> Reason | None:
    """What `cell` does to a fork that the other side is about to make."""
    rules, us, them = position.rules, position.mover, other(position.mover)
    if not fork_cells(rules, position.board, them):
        return None
    after = position.play(cell)
    forks = fork_cells(rules, after.board, them)
    if not forks:
        return STOPS_FORK
    blocks = winning_cells(rules, after.board, us)
    if not blocks or blocks & forks:
        return None
    board = put(after.board, blocks.pop(), them)
    for threat in winning_cells(rules, board, them):  # the block may force one in return
        board = put(board, threat, us)
    return DELAYS_FORK if fork_cells(rules, board, them) else STOPS_FORK_BY_THREAT
