"""What a person sees at a glance: cells that win at once, and cells that make a fork."""

from collections import defaultdict

from games.engine.rules import Rules
from games.engine.values import EMPTY, Side


def gaps_of_open_lines(rules: Rules, board: str, side: Side) -> list[list[int]]:
    """For each line that `side` can still complete, the cells it still needs."""
    usable = (side, EMPTY)
    return [
        [cell for cell in line if board[cell] == EMPTY]
        for line in rules.lines(side)
        if all(board[cell] in usable for cell in line)
    ]


def winning_cells(rules: Rules, board: str, side: Side) -> set[int]:
    return {gaps[0] for gaps in gaps_of_open_lines(rules, board, side) if len(gaps) == 1}


def fork_cells(rules: Rules, board: str, side: Side) -> set[int]:
    """The cells where a mark would threaten to win in two different places."""
    threats = defaultdict(set)
    for gaps in gaps_of_open_lines(rules, board, side):
        if len(gaps) == 2:
            threats[gaps[0]].add(gaps[1])
            threats[gaps[1]].add(gaps[0])
    return {cell for cell, made in threats.items() if len(made) > 1}
