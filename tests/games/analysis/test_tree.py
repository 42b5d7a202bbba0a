from collections import Counter

import pytest

from games.analysis.trees import branch_of
from games.engine import Position, textbook, tree
from tests.games.engine.boards import played
from tests.positions import solved


def test_the_textbook_agrees_with_the_solved_positions():
    for row in solved("3x3-all")[::40]:
        assert textbook.value(row.position) == row.value


@pytest.mark.parametrize(("prune", "nodes"), [(False, 549_946), (True, 18_297)])
def test_nodes_from_the_empty_board(prune, nodes):
    root = tree.grow(Position.start(), prune)
    assert (root.size, root.value) == (nodes, 0)


@pytest.mark.parametrize("prune", [False, True])
def test_branch_after_branch_gives_the_steps_of_the_search(prune):
    def steps_of(position, branch):
        entered, *backed_up = branch["windows"]
        children = branch["children"]
        if children is None:
            children = branch_of(position, prune, entered["alpha"], entered["beta"])["children"]
            loads["later"] += 1
        cells = [move["cell"] for move in children + branch["pruned"]]
        assert tuple(cells) == position.legal_moves()
        yield position.board, *entered.values()
        for child, window in zip(children, backed_up, strict=True):
            yield from steps_of(position.play(child["cell"]), child)
            yield position.board, *window.values()

    loads, start = Counter(), played(4, 0)
    searched = [
        (step.position.board, *(n if abs(n) <= 1 else None for n in step[2:]))
        for step in textbook.minimax(start, prune)
        if step.kind != "leave"
    ]
    assert list(steps_of(start, branch_of(start, prune, None, None))) == searched
    assert loads["later"] > 0


def test_a_branch_is_capped():
    def count(branch):
        return sum(1 + count(child) for child in branch["children"] or [])

    assert 9 < count(branch_of(Position.start(), False, None, None)) <= tree.BRANCH_NODES
