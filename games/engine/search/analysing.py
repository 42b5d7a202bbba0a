"""How `analyse` uses the search, and turns what it finds into an Analysis."""

import math
from collections.abc import Callable
from dataclasses import replace

from games.engine.book import book_for
from games.engine.findings import Analysis, Verdict
from games.engine.position import Position
from games.engine.search.budget import time_limit
from games.engine.search.driver import Search
from games.engine.search.expected import guessed_line, proven_line
from games.engine.search.scores import SURE


def analyse(
    position: Position,
    seconds: float,
    every_move: bool,
    seed: int | None,
    on_depth: Callable[[Analysis], object] | None,
) -> Analysis:
    last_line: tuple[int, ...] = ()

    def is_done() -> bool:
        if every_move:
            return all(known.value(cell) is not None for cell in known.moves)
        return known.value() is not None

    def report() -> None:
        nonlocal last_line
        last_line = guessed_line(search, known.best())
        if on_depth:
            on_depth(_findings(search))

    with time_limit(seconds):
        search = Search(position, seed, every_move)
        search.consult(book_for(position.rules))
        known = search.known
        search.solve(is_done, report)
        search.time_ending()
        found = _findings(search)
        if found.value is not None:
            return replace(found, line=proven_line(position, found.best, found.value, seed))
    # The unfinished depth has overwritten parts of the table that the line is read from.
    return replace(found, line=last_line) if last_line[:1] == (found.best,) else found


def _findings(search: Search) -> Analysis:
    known = search.known
    best = known.best()
    cells = sorted(known.moves) if search.every_move else []
    return Analysis(
        *_verdict(search, best, known.value()),
        best=best,
        line=guessed_line(search, best),
        depth=max(search.depth, 1),
        nodes=int(search.s.nodes) + 1 + len(known.moves),  # and the first look at each move
        verdicts={cell: _verdict(search, cell, known.value(cell)) for cell in cells},
    )


def _verdict(search: Search, cell: int, value: int | None) -> Verdict:
    if value is None:
        return Verdict(None, None, 0.99 * math.tanh(search.known.score(cell) / SURE))
    return Verdict(value, search.known.plies(cell), float(value))
