"""What the search has found in a position. Values are for the side to move."""

from typing_extensions import TypedDict

from games.engine import Analysis, Verdict


class Worth(TypedDict):
    value: int | None
    moves: int | None  # a proven win takes the winner at most this many
    estimate: float


class Findings(Worth):
    done: bool
    best: int
    line: tuple[int, ...]
    solved: bool  # every move is proven, which no depth limits
    depth: int  # in plies: of the deepest round, or of the proofs that settle the position if more
    nodes: int
    verdicts: dict[int, Worth]


def findings_of(analysis: Analysis, *, done: bool) -> Findings:
    verdicts = analysis.verdicts.values()
    solved = all(verdict.value is not None for verdict in verdicts)
    proofs: list[Analysis | Verdict] = [*verdicts] if solved else [analysis]
    return {
        **_worth(analysis),
        "done": done,
        "best": analysis.best,
        "line": analysis.line,
        "solved": solved,
        "depth": max(analysis.depth, *(proof.plies or 0 for proof in proofs)),
        "nodes": analysis.nodes,
        "verdicts": {cell: _worth(verdict) for cell, verdict in analysis.verdicts.items()},
    }


def _worth(verdict: Analysis | Verdict) -> Worth:
    return {
        "value": verdict.value,
        "moves": (verdict.plies + 1) // 2 if verdict.plies else None,
        "estimate": round(verdict.estimate, 3),
    }
