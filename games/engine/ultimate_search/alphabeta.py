"""Alpha-beta for Ultimate, compiled together with the integer rules that the site plays by.

Scores are as in the classic search: one beyond DECIDED is a proof at any depth. At the depth
ENDLESS nothing is guessed or skipped, so every score is a proof, and 0 is a draw.
"""

import numba

from games.engine.search.budget import must_stop
from games.engine.search.scores import DECIDED, ENDLESS, WIN
from games.engine.ultimate_search.evaluation import evaluate
from games.engine.ultimate_search.native import compiled
from games.engine.ultimate_search.ordering import FAVOURITE, bring_forward, note_cut
from games.engine.ultimate_search.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    NO_MOVE,
    SCRAMBLE,
    key_of,
    recall,
    remember,
)
from games.engine.ultimate_search.workspace import Array, Workspace
from games.engine.variants.ultimate_rules import ACTIVE, LENGTH, SIDE, list_moves, play, winner

NOISE_BITS = 4
PROOF = ENDLESS - 81  # a depth from here up began as ENDLESS

# Depths are in plies. Near the leaves, care costs more than it saves.
TABLE_FROM = 3
WEIGH_FROM = 6  # the replies are evaluated before they are ordered
TRUST_UP_TO = 6  # an evaluation that is good enough by a margin is taken on trust
MARGIN, MARGIN_A_PLY = 20, 30


@compiled(numba.float32[:, :, ::1], *[numba.int64] * 5)
def score_move(
    s: Workspace, worth: Array, move: int, ply: int, depth: int, alpha: int, beta: int
) -> int:
    """What `move` is worth to the side that plays it at `ply`, looking `depth` moves ahead."""
    before, state = s.states[ply], s.states[ply + 1]
    for index in range(LENGTH):
        state[index] = before[index]
    play(state, move)
    s.nodes += 1
    ply += 1
    if not state[ACTIVE]:
        return 0 if winner(state) < 0 else WIN - ply

    # From here on, scores are for the side that replies.
    alpha, beta, depth = -beta, -alpha, depth - 1
    guess, may_win, may_lose = evaluate(state, worth)
    most, least = may_win * (WIN - ply - 1), may_lose * (ply + 2 - WIN)
    # A little noise, so that a game once won cannot be won again by rote.
    guess = min(max(guess + ((s.seed + s.nodes) * SCRAMBLE >> 64 - NOISE_BITS), least), most)
    if depth <= 0 or must_stop(s):
        return -guess
    if most <= alpha or least >= beta or least == most:
        return -most if most <= alpha else -least
    prunes = s.prunes and depth < PROOF
    is_ample = abs(beta) < DECIDED and guess - MARGIN - MARGIN_A_PLY * depth >= beta
    if prunes and depth <= TRUST_UP_TO and is_ample:
        return -guess

    key, favourite = 0, NO_MOVE
    if depth >= TABLE_FROM:
        key = key_of(s, ply)
        known, bound, known_depth, favourite = recall(s, key, ply)
        is_deep = known_depth >= min(depth, PROOF)
        if bound & AT_LEAST and known >= beta and (is_deep or known > DECIDED):
            return -known
        if bound & AT_MOST and known <= alpha and (is_deep or known < -DECIDED):
            return -known

    moves, priority, history = s.moves[ply], s.priority[ply], s.history[state[SIDE]]
    count = list_moves(state, moves)
    for index in range(count):
        reply = moves[index]
        priority[reply] = history[reply] + FAVOURITE * (reply == favourite)
        if depth >= WEIGH_FROM:
            # A constant depth would make Numba compile a second version, which it cannot cache.
            priority[reply] += 16 * score_move(s, worth, reply, ply, min(depth, 1), alpha, beta)

    best, bound = -WIN, AT_MOST
    for index in range(count):
        reply = bring_forward(moves, priority, index, count)
        floor = max(alpha, best)
        score = floor + 1
        if index > 0 and depth > 1:
            # A later reply is seldom best: ask only whether it is, and look less far. But never
            # skimp while all the replies so far lose, or that would not be a proof.
            may_skimp = prunes and best > -DECIDED and floor < DECIDED
            less = may_skimp * min(index, 3 if depth > 4 else 2)
            if less or beta > floor + 1:
                score = score_move(s, worth, reply, ply, max(depth - less, 1), floor, floor + 1)
        if score > floor:
            score = score_move(s, worth, reply, ply, depth, floor, beta)
        best = max(best, score)
        if score > floor:
            favourite, bound = reply, EXACT
        if score >= beta:
            bound = AT_LEAST
            note_cut(history, moves, index, depth)
            break
    if depth >= TABLE_FROM and not must_stop(s):
        remember(s, key, ply, best, bound, depth, favourite)
    return -best
