"""One branch of the textbook search's tree. Values are for X, and null is an infinite bound."""

from functools import lru_cache
from math import inf, isinf

from pydantic import Field
from typing_extensions import TypedDict

from games.analysis.positions import PositionQuery
from games.engine import Position, Side, tree
from games.engine.textbook import Step


class BranchQuery(PositionQuery):
    prune: bool = True
    alpha: int | None = Field(None, ge=-1, le=1, description="As the search enters this position")
    beta: int | None = Field(None, ge=-1, le=1)


class Window(TypedDict):
    alpha: int | None
    beta: int | None
    best: int | None


class Pruned(TypedDict):
    cell: int
    board: str


class Branch(TypedDict):
    cell: int | None
    board: str
    turn: Side | None
    value: int
    size: int  # the nodes that the search visits from here, this one included
    windows: list[Window]  # on entering, then after each child
    children: "list[Branch] | None"  # null where the branch ends: ask for the next from there
    pruned: list[Pruned]


@lru_cache(maxsize=32)  # most visitors begin with the same few, which are also the largest
def branch_of(position: Position, prune: bool, alpha: int | None, beta: int | None) -> Branch:
    low = alpha if prune and alpha is not None else -inf
    high = beta if prune and beta is not None else inf
    root = tree.grow(position, prune, low, high)
    return _branch(root, None, tree.depth_that_fits(root))


def _branch(node: tree.Node, cell: int | None, depth: int) -> Branch:
    position = node.entered.position
    cells = position.legal_moves()
    children = None
    if depth or not cells:
        tried = zip(node.children, cells, strict=False)
        children = [_branch(child, move, depth - 1) for child, move in tried]
    return {
        "cell": cell,
        "board": position.board,
        "turn": position.turn,
        "value": int(node.value),
        "size": node.size,
        "windows": [_window(step) for step in (node.entered, *node.backed_up)],
        "children": children,
        "pruned": [
            {"cell": move, "board": position.play(move).board}
            for move in cells[len(node.children) :]
        ],
    }


def _window(step: Step) -> Window:
    alpha, beta, best = (None if isinf(n) else int(n) for n in (step.alpha, step.beta, step.value))
    return {"alpha": alpha, "beta": beta, "best": best}
