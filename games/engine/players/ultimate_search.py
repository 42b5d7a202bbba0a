"""Alpha-beta for Ultimate, compiled together with the integer rules that the site plays by."""

import threading
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numba
import numpy as np

from games.engine.compiling import Compiler
from games.engine.players import ultimate_odds
from games.engine.players.ultimate_odds import evaluate, jitable
from games.engine.variants import ultimate_rules as core
from games.engine.variants.ultimate_rules import ACTIVE, LENGTH, SIDE, list_moves, play, winner

Array = Any

for rule in (core.has_line, core.free_squares, list_moves, play, winner):
    jitable(rule)

MAX_PLIES = 81
WIN = 1_000_000  # less the plies that it takes
DECIDED = WIN - MAX_PLIES
SLOTS = 1 << 18
SCRAMBLE = 6364136223846793005  # Knuth's 64-bit multiplier
NOISE_BITS = 8
FULL_DEPTH_MOVES = 3  # in a search with no depth limit, later moves are first tried
REDUCTION = 2  # this many plies less deeply
ODDS = ultimate_odds.odds_table()
WORKSPACE = np.dtype(
    [
        ("states", np.int64, (MAX_PLIES + 1, LENGTH)),
        ("moves", np.int64, (MAX_PLIES + 1, 81)),
        ("history", np.int64, (2, 81)),  # for each side, how often a move has been best
        ("hints", np.int8, (SLOTS,)),  # the best move last found, by a hash of the moves made
        ("seed", np.int64),
        ("reduces", np.bool_),
        ("stop", np.bool_),
    ],
    align=True,
)


def best_move(state: tuple[int, ...], max_depth: int | None, seconds: float, rng: Random) -> int:
    space = np.zeros(1, WORKSPACE)[0]
    space["states"][0] = state
    space["seed"] = rng.getrandbits(32)
    space["reduces"] = max_depth is None
    count = list_moves(state, moves := [0] * 81)
    moves = rng.sample(moves[:count], count)
    _rank(space, moves, 2)  # however short the time, see a win and a loss in one
    # Compiled code has no portable clock, so a timer tells it when to stop.
    timer = threading.Timer(seconds, space.__setitem__, ("stop", True))
    timer.start()
    for depth in range(3, (max_depth or MAX_PLIES) + 1):
        if space["stop"] or len(moves) == 1 or abs(_rank(space, moves, depth)) >= DECIDED:
            break
    timer.cancel()
    return moves[0]


def _rank(space: Any, moves: list[int], depth: int) -> int:
    """Bring the best of `moves` to the front, and return its score."""
    alpha = -WIN
    for move in moves.copy():
        score = _score(space, ODDS, move, 0, depth, alpha, WIN, space["seed"])
        if space["stop"]:
            break
        if score > alpha:
            alpha = score
            moves.remove(move)
            moves.insert(0, move)
    return alpha


@jitable
def _bring_forward(moves: Array, start: int, count: int, hint: int, history: Array) -> int:
    """Swap the most promising of the untried moves into `start`, and return it."""
    best = start
    for index in range(start, count):
        if moves[index] == hint:
            best = index
            break
        if history[moves[index]] > history[moves[best]]:
            best = index
    moves[start], moves[best] = moves[best], moves[start]
    move: int = moves[start]
    return move


_compile = Compiler(Path(__file__), Path(core.__file__), Path(ultimate_odds.__file__))
_SIGNATURE = numba.int64(numba.from_dtype(WORKSPACE), numba.typeof(ODDS), *[numba.int64] * 6)


@partial(_compile, signature=_SIGNATURE, _nrt=False, error_model="numpy")
def _score(
    space: Any, odds: Array, move: int, ply: int, depth: int, alpha: int, beta: int, key: int
) -> int:
    """What `move` is worth to the side that plays it at `ply`, looking `depth` moves ahead."""
    before, state = space.states[ply], space.states[ply + 1]
    for index in range(LENGTH):
        state[index] = before[index]
    play(state, move)
    if not state[ACTIVE]:
        return 0 if winner(state) < 0 else WIN - ply - 1
    key = (key + move + 1) * SCRAMBLE
    if depth <= 1 or space.stop:
        # A little noise, so that a game once won cannot be won again by rote.
        return (key >> 64 - NOISE_BITS) - evaluate(state, odds)

    slot = key >> 40 & SLOTS - 1
    moves, history = space.moves[ply], space.history[state[SIDE]]
    count = list_moves(state, moves)
    best, enough = -beta, -alpha  # the same window, as the replying side sees it
    for index in range(count):
        reply = _bring_forward(moves, index, count, space.hints[slot], history)
        if index > 0 and depth > 2:
            # A later reply is seldom best: ask only whether it is, which is far cheaper.
            is_late = index >= FULL_DEPTH_MOVES and depth > REDUCTION + 1
            may_reduce = space.reduces and is_late and abs(best) < DECIDED
            probe_depth = depth - 1 - REDUCTION * may_reduce
            if _score(space, odds, reply, ply + 1, probe_depth, best, best + 1, key) <= best:
                continue
        score = _score(space, odds, reply, ply + 1, depth - 1, best, enough, key)
        if score > best:
            best = score
            space.hints[slot] = reply
            history[reply] += depth * depth
            if best >= enough:
                break
    return -best
