"""Judging a finished game, from the end backwards so that later proofs help earlier ones."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.analysis import Analysis, analyse
from games.engine.position import Position
from games.engine.textbook import WORTH

SECONDS = 0.15  # for each position that is not proven sooner
EARLY_CELLS = 45  # in Ultimate, with more left a proof comes at once or not at all


class Judgement(NamedTuple):
    """A position's worth to X."""

    value: int | None  # None unless proven
    estimate: float
    best: int | None


class Mistake(NamedTuple):
    ply: int  # the number of the move, from 1
    lost: str  # what it threw away: "win" or "draw"
    proven: bool  # if not, the search has a proof for only one of before and after
    better: int


def judge_game(positions: Sequence[Position], done: Sequence[Judgement]) -> Iterator[Judgement]:
    """Yield the judgements, last position first, carrying on after those that are `done`."""
    later = done[-1] if done else None
    for ply in reversed(range(len(positions) - len(done))):
        played = _played(positions[ply + 1]) if later else None
        later = _judge(positions[ply], played, later)
        yield later


def mistakes(positions: Sequence[Position], judgements: Sequence[Judgement]) -> Iterator[Mistake]:
    """Both sequences run from the start of the game."""
    for ply in range(1, len(positions)):
        before, after = judgements[ply - 1], judgements[ply]
        win = WORTH[positions[ply - 1].mover]
        if before.best is None or before.best == _played(positions[ply]):
            continue
        proven = before.value is not None and after.value is not None
        if before.value == win != after.value:
            yield Mistake(ply, "win", proven, before.best)
        elif after.value == -win != before.value:
            yield Mistake(ply, "draw", proven, before.best)


def _judge(position: Position, played: int | None, later: Judgement | None) -> Judgement:
    if position.outcome:
        worth = WORTH[position.outcome.winner]
        return Judgement(worth, worth, None)
    win = WORTH[position.mover]
    result = later.value if later else None
    if result == win:
        return Judgement(win, win, played)
    found = _search(position, every_move=False)
    best = found.best
    if result == -win and found.value is None and best == played:
        best = _next_best(position, best)
    value = None if found.value is None else found.value * win
    return Judgement(value, round(found.estimate * win, 3), best)


def _next_best(position: Position, loser: int) -> int:
    """The search likes a move that the rest of the game has shown to lose."""
    verdicts = _search(position, every_move=True).verdicts
    hopes = {cell: v.estimate for cell, v in verdicts.items() if cell != loser and v.value != -1}
    return max(hopes, key=lambda cell: hopes[cell], default=loser)


def _search(position: Position, *, every_move: bool) -> Analysis:
    """A review is kept for good, so a search that a busy machine starved gets another go."""
    kind = position.rules.kind
    is_early = not kind.searchable and kind.cells_left(position) > EARLY_CELLS
    seconds = SECONDS / 3 if is_early else SECONDS
    for stretch in (1, 4, 16):
        began = time.thread_time()
        found = analyse(position, seconds * stretch, every_move, seed=0)
        if found.value is not None or time.thread_time() - began > seconds / 3:
            break
    return found


def _played(position: Position) -> int | None:
    """The cell that led to this position. A turn that was passed has none."""
    return position.action.cell if position.action else None
