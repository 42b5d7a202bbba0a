"""The Learner: tabular Q-learning on the classic 3×3 board.

The value of a move is kept under the board that it leads to, and a board shares its entry with
its turns and reflections. A value is for the side that made the move, so one table serves both.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.engine.board import empty_cells, put
from games.engine.position import CLASSIC, Position
from games.engine.rules import Rules
from games.engine.tactics import winning_cells
from games.engine.values import EMPTY, SIDES, Side, other

# The same move always leads to the same board, so there is no noise to average out.
LEARNING_RATE = 1.0
DISCOUNT = 0.9  # a quick win is worth more than a slow one
START = EMPTY * 9


class Entry(NamedTuple):
    value: float = 0.0
    tries: int = 0


Table = dict[str, Entry]
UNTRIED = Entry()


def can_play(rules: Rules) -> bool:
    return (rules.size, rules.variant) == (CLASSIC.size, CLASSIC.variant)


@cache
def key_of(board: str) -> str:
    """One name for a board and its seven images."""
    images = []
    for _ in range(4):
        board = board[6::-3] + board[7::-3] + board[8::-3]  # a quarter turn
        images += [board, board[6:] + board[3:6] + board[:3]]
    return min(images)


def mover_of(board: str) -> Side:
    return "X" if board.count(EMPTY) % 2 else "O"


@cache
def is_won(board: str) -> bool:
    side = other(mover_of(board))
    return any(all(board[cell] == side for cell in line) for line in CLASSIC.lines(side))


@cache
def moves_from(board: str) -> dict[int, str]:
    """Each legal cell, with the key of the board that it leads to."""
    cells = () if is_won(board) else empty_cells(board)
    return {cell: key_of(put(board, cell, mover_of(board))) for cell in cells}


@cache
def seen_at_once(key: str) -> float | None:
    """The only look-ahead: a move that wins is good, and one that fails to block is bad."""
    if is_won(key):
        return 1.0
    return -DISCOUNT if winning_cells(CLASSIC, key, mover_of(key)) else None


def value_of(table: Table, key: str) -> float:
    return seen_at_once(key) or table.get(key, UNTRIED).value


@cache
def cells_to_weigh(board: str) -> list[int]:
    """A win if there is one, else a block (even of a fork, where all is lost), else any move."""
    side = mover_of(board)
    forced = winning_cells(CLASSIC, board, side) or winning_cells(CLASSIC, board, other(side))
    return [cell for cell in moves_from(board) if cell in forced or not forced]


def best_cells(table: Table, board: str) -> list[int]:
    """The moves of highest value. Among equals, the one that it knows best."""
    keys = {cell: moves_from(board)[cell] for cell in cells_to_weigh(board)}
    ranks = {c: (value_of(table, key), table.get(key, UNTRIED).tries) for c, key in keys.items()}
    return [cell for cell, rank in ranks.items() if rank == max(ranks.values())]


def choices(table: Table, board: str) -> list[int]:
    """What it may play. It repeats what has worked, and leaves only an untried move to chance."""
    cells = best_cells(table, board)
    return cells[:1] if moves_from(board)[cells[0]] in table else cells


def choose_cell(table: Table, position: Position, seed: int) -> int:
    return Random(seed).choice(choices(table, position.board))


def target_of(table: Table, key: str) -> float:
    """The reward for a move, less the discounted value of the other side's best reply."""
    reward = 1.0 if is_won(key) else 0.0
    best_reply = max((value_of(table, reply) for reply in moves_from(key).values()), default=0.0)
    return round(reward - DISCOUNT * best_reply, 4)


def learn(table: Table, keys: Sequence[str]) -> None:
    """Apply the Q-learning update to both sides' moves, last first so that the result spreads."""
    for key in reversed(keys):
        value, tries = table.get(key, UNTRIED)
        value += LEARNING_RATE * (target_of(table, key) - value)
        table[key] = Entry(round(value, 4), tries + 1)


def learn_from_game(table: Table, position: Position) -> None:
    learn(table, [key_of(each.board) for each in position.history()[1:]])


def practise(table: Table, games: int, seed: int) -> None:
    """Play itself. Q-learning may learn from any play, so it takes the moves it has tried least."""
    random = Random(seed)
    for _ in range(games):
        keys = [START]
        while moves := moves_from(keys[-1]).values():
            keys.append(min(moves, key=lambda k: (table.get(k, UNTRIED).tries, random.random())))
        learn(table, keys[1:])


def combined(first: Table, second: Table) -> Table:
    """All that two tables know. A value other than 0 is a lesson, so it is the one to keep."""
    pairs = {key: (first.get(key, UNTRIED), second.get(key, UNTRIED)) for key in first | second}
    return {
        key: Entry(max(one.value, two.value, key=abs), one.tries + two.tries)
        for key, (one, two) in pairs.items()
    }


# The measures below look at the whole game. They grade the Learner and never guide it.


@cache
def all_keys() -> frozenset[str]:
    keys: set[str] = set()
    level = {START}
    while level := {key for board in level for key in moves_from(board).values()}:
        keys |= level
    return frozenset(keys)


@cache
def final_table() -> Table:
    """The values that learning ends at. The fullest boards come first, so one pass settles all."""
    table: Table = {}
    learn(table, sorted(all_keys(), key=lambda key: key.count(EMPTY), reverse=True))
    return table


def right_values(table: Table) -> int:
    """How many moves it has tried and now values exactly.

    This never falls: an update only moves a value away from 0, and never past its final one.
    """
    return sum(entry.value == final_table()[key].value for key, entry in table.items())


def trained_share(table: Table) -> float:
    """At 1 there is no more to learn."""
    return right_values(table) / len(all_keys())


def safety(table: Table) -> float:
    """Its exact chance not to lose to an opponent who knows its every weakness, as X or O."""

    @cache  # by board and not by key, since a turned board can break a tie another way
    def chance(board: str, side: Side) -> float:
        mover = mover_of(board)
        if not moves_from(board):
            return 0.0 if is_won(board) and mover == side else 1.0
        if mover == side:
            return fmean(chance(put(board, cell, mover), side) for cell in choices(table, board))
        return min(chance(put(board, cell, mover), side) for cell in moves_from(board))

    return fmean(chance(START, side) for side in SIDES)
