"""What an analysis returns."""

from dataclasses import dataclass
from typing import NamedTuple


class Verdict(NamedTuple):
    """One move's worth to the side that would play it."""

    value: int | None  # 1 win, 0 draw, -1 loss; None unless proven
    plies: int | None  # a proven win or loss comes within this many, the move itself included
    estimate: float  # -1 to 1; the value itself if there is one


@dataclass(frozen=True)
class Analysis:
    """A position's worth to the side to move. The first fields are as in a Verdict."""

    value: int | None
    plies: int | None
    estimate: float
    best: int
    line: tuple[int, ...]  # the play that the search expects, starting with `best`
    depth: int  # in plies; threats and proofs are followed beyond it
    nodes: int
    verdicts: dict[int, Verdict]  # by cell; empty unless `every_move` was asked for
