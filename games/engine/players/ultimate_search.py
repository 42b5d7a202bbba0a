"""Monte Carlo tree search for Ultimate, with proven wins, draws and losses backed up the tree."""

import math
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numba.extending import register_jitable

from games.engine.compiling import Compiler
from games.engine.variants import ultimate_rules as core
from games.engine.variants.ultimate_rules import ACTIVE, LENGTH, SIDE, list_moves, play, winner

Array = Any

# Nothing compiled here allocates, so Numba's reference counting would be pure overhead.
compiled = partial(Compiler(Path(__file__), Path(core.__file__)), _nrt=False)
jitable = register_jitable(_nrt=False)
for rule in (core.has_line, core.free_squares, list_moves, play, winner):
    jitable(rule)

# Results, for the side that moved into a node. A new node is all zeros.
UNPROVEN, LOSS, DRAW, WIN = 0, 1, 2, 3
NODE = np.dtype(
    [
        ("first", np.int32),  # children are consecutive
        ("visits", np.int32),
        ("half_points", np.int32),
        ("children", np.int8),
        ("move", np.int8),
        ("proven", np.int8),
    ],
    align=True,
)
MAX_NODES = 1_500_000  # 24 MB
EXPLORATION = 0.7
VISITS_TO_EXPAND = 2
BATCH = 500  # playouts between looks at the clock: about a millisecond


def best_move(state: tuple[int, ...], playouts: int, seconds: float, seed: int) -> int:
    deadline = time.monotonic() + seconds
    tree = np.zeros(MAX_NODES, NODE)
    root = np.array(state, np.int64)
    scratch = np.zeros(LENGTH, np.int64), np.zeros(81, np.int64), np.zeros(82, np.int64)
    dice = np.array([seed], np.int64)
    used = 1
    for _ in range(max(1, playouts // BATCH)):
        used = _grow(tree, used, root, *scratch, dice)
        if tree[0]["proven"] or tree[0]["children"] == 1 or time.monotonic() > deadline:
            break
    children = tree[1 : 1 + tree[0]["children"]]
    return int(max(children, key=_merit)["move"])


def _merit(node: Any) -> tuple[bool, bool, int]:
    return node["proven"] == WIN, node["proven"] != LOSS, node["visits"]


@compiled
def _grow(
    tree: Array, used: int, root: Array, state: Array, moves: Array, path: Array, dice: Array
) -> int:
    """Run one batch of playouts, and return how many nodes are then in use."""
    for _ in range(BATCH):
        if tree[0].proven:
            break
        for index in range(LENGTH):
            state[index] = root[index]
        node = depth = 0
        while state[ACTIVE] and not tree[node].proven:
            if not tree[node].children:
                if tree[node].visits < VISITS_TO_EXPAND or used + 81 > MAX_NODES:
                    break
                used = _expand(tree, node, used, state, moves)
            node = _select(tree, node)
            play(state, tree[node].move)
            depth += 1
            path[depth] = node
        if not state[ACTIVE]:
            tree[node].proven = DRAW if winner(state) < 0 else WIN
        _back_up(tree, path, depth, tree[node].proven or _play_out(state, moves, dice))
    return used


@jitable
def _expand(tree: Array, node: int, used: int, state: Array, moves: Array) -> int:
    count = list_moves(state, moves)
    tree[node].first = used
    tree[node].children = count
    for index in range(count):
        tree[used + index].move = moves[index]
    return used + count


@jitable
def _select(tree: Array, node: int) -> int:
    """The child with the best upper confidence bound, trying each once first."""
    curiosity = EXPLORATION * math.sqrt(math.log(tree[node].visits))
    best, best_bound = 0, -1.0
    for index in range(tree[node].first, tree[node].first + tree[node].children):
        child = tree[index]
        if child.visits == 0:
            return index
        if child.proven != LOSS:
            bound = child.half_points / (2 * child.visits) + curiosity / math.sqrt(child.visits)
            if bound > best_bound:
                best, best_bound = index, bound
    return best


@jitable
def _play_out(state: Array, moves: Array, dice: Array) -> int:
    """Finish the game at random, and return the result for the side that had just moved."""
    mover = state[SIDE]
    while state[ACTIVE]:
        play(state, moves[_roll(dice, list_moves(state, moves))])
    won_by = winner(state)
    return DRAW if won_by < 0 else LOSS if won_by == mover else WIN


@jitable
def _roll(dice: Array, sides: int) -> int:
    """A number below `sides`, from Knuth's 64-bit linear congruential generator."""
    dice[0] = dice[0] * 6364136223846793005 + 1442695040888963407
    roll: int = (dice[0] >> 32 & 0xFFFFFFFF) * sides >> 32
    return roll


@jitable
def _back_up(tree: Array, path: Array, depth: int, result: int) -> None:
    for step in range(depth, -1, -1):
        node = tree[path[step]]
        node.visits += 1
        node.half_points += result - LOSS
        if step < depth and tree[path[step + 1]].proven:
            node.proven = _proof(tree, path[step])
        result = WIN + LOSS - result


@jitable
def _proof(tree: Array, node: int) -> int:
    """A node is lost if any reply wins. Otherwise it is proven only once every reply is."""
    best, unproven = LOSS, False
    for index in range(tree[node].first, tree[node].first + tree[node].children):
        best = max(best, tree[index].proven)
        unproven |= tree[index].proven == UNPROVEN
    return UNPROVEN if unproven and best != WIN else WIN + LOSS - best
