"""How `analyse` uses the search, and turns what it finds into an Analysis."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

from games.engine.findings import Analysis, Verdict
from games.engine.position import Position
from games.engine.search.scores import WIN
from games.engine.timing import stop_after
from games.engine.ultimate_search.driver import Search
from games.engine.ultimate_search.evaluation import SURE
from games.engine.ultimate_search.table import NO_MOVE, best_reply
from games.engine.variants.ultimate import CELL_OF_MOVE, MOVE_OF_CELL
from games.engine.variants.ultimate_rules import ACTIVE, play

LONGEST_LINE = 12  # of a draw or a guess


def analyse(
    position: Position,
    seconds: float,
    every_move: bool,
    seed: int | None,
    on_depth: Callable[[Analysis], object] | None,
) -> Analysis:
    search = Search(position, Random(seed), every_move)
    last_line: tuple[int, ...] = ()

    def report() -> None:
        nonlocal last_line
        found = _findings(search)
        last_line = found.line
        if on_depth:
            on_depth(found)

    for depth in (1, 2):  # however short the time, see a win and a loss in one
        search.deepen(depth)
        report()
    with stop_after(search.s, seconds):
        search.solve(report)
        search.time_ending()
        found = _findings(search)
        if found.value is not None:
            return replace(found, line=_proven_line(position, found.best, found.value, seed))
    # The unfinished depth has overwritten parts of the table that the line is read from.
    return replace(found, line=last_line) if last_line[0] == found.best else found


def winning_cells(position: Position, plies: int) -> list[int]:
    """Exactly the cells that force a win within `plies`, the move itself included."""
    search = Search(position, Random(0))
    return sorted(CELL_OF_MOVE[move] for move in search.moves if search.reaches(move, WIN - plies))


def _findings(search: Search) -> Analysis:
    best = search.best()
    cells = sorted(CELL_OF_MOVE[move] for move in search.moves) if search.every_move else []
    moves = {cell: MOVE_OF_CELL[cell] for cell in cells}
    return Analysis(
        *_verdict(search, best, search.value()),
        best=CELL_OF_MOVE[best],
        line=_guessed_line(search, best),
        depth=search.depth,
        nodes=int(search.s.nodes) + 1,  # and the root
        verdicts={cell: _verdict(search, move, search.value(move)) for cell, move in moves.items()},
    )


def _verdict(search: Search, move: int, value: int | None) -> Verdict:
    score = search.score(move)
    if value is None:
        return Verdict(None, None, 0.99 * math.tanh(score / SURE))
    return Verdict(value, WIN - abs(score) if value else None, float(value))


def _guessed_line(search: Search, move: int) -> tuple[int, ...]:
    """Follow the best moves that alpha-beta left in its table."""
    state = search.s.states[0].tolist()
    line: list[int] = []
    while move != NO_MOVE and state[ACTIVE] and len(line) < LONGEST_LINE:
        line.append(CELL_OF_MOVE[move])
        play(state, move)
        search.s.states[1] = state
        move = best_reply(search.s, 1)
    return tuple(line)


def _proven_line(position: Position, cell: int, value: int, seed: int | None) -> tuple[int, ...]:
    """Play on with proven moves for both sides, for as long as there is time to prove them."""
    line = [cell]
    while not (position := position.play(line[-1])).outcome and (value or len(line) < LONGEST_LINE):
        search = Search(position, Random(seed))
        search.solve()
        search.time_ending()
        if search.value() is None:
            break
        line.append(CELL_OF_MOVE[search.best()])
    return tuple(line)
