"""The textbook search of a small position as a tree, a branch at a time."""

from dataclasses import dataclass, field
from functools import cache
from math import inf

from games.engine.position import Position
from games.engine.textbook import Step, Steps, minimax

MOST_EMPTY_CELLS = 9
BRANCH_NODES = 200


@dataclass(frozen=True)
class Node:
    """One call of the search. `backed_up` has a step for each of `children`, the moves it tried."""

    entered: Step
    value: float
    size: int  # the calls made from here on, this one included
    children: list["Node"] = field(repr=False)
    backed_up: list[Step] = field(repr=False)


def is_small(position: Position) -> bool:
    return bool(position.outcome) or position.rules.kind.cells_left(position) <= MOST_EMPTY_CELLS


def grow(root: Position, prune: bool, alpha: float = -inf, beta: float = inf) -> Node:
    """Record the search. Equal calls share one node, so the 549,946 of 3×3 take 5,478 to count."""

    @cache
    def record(position: Position, alpha: float, beta: float) -> Node:
        children: list[Node] = []

        def below(child: Position, _prune: bool, alpha: float, beta: float) -> Steps:
            children.append(record(child, alpha, beta))
            yield from ()
            return children[-1].value

        entered, *backed_up, left = minimax(position, prune, alpha, beta, below)
        size = 1 + sum(child.size for child in children)
        return Node(entered, left.value, size, children, backed_up)

    return record(root, alpha, beta)


def depth_that_fits(root: Node) -> int:
    """How many levels below `root` make one branch."""
    depth, count, level = 0, 0, [root]
    while level := [child for node in level for child in node.children]:
        count += len(level)
        if count > BRANCH_NODES:
            break
        depth += 1
    return depth
