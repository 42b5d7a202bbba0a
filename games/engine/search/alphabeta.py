"""Alpha-beta: minimax that stops looking at a move once it is known not to matter.

Hard uses it plain. For Unbeatable it also follows threats past its depth, skips moves that are
proven to lose, and spends less on unlikely moves. It never reports a win or a loss without
having answered every defence, so those scores are proofs.
"""

from games.engine.search.budget import must_stop
from games.engine.search.cells import ALL, count, has
from games.engine.search.evaluation import evaluate, play
from games.engine.search.lines import cells_on_lines, empty_cells, is_hopeless
from games.engine.search.native import compiled
from games.engine.search.ordering import line_up, take_next
from games.engine.search.scores import DECIDED, WIN
from games.engine.search.table import AT_LEAST, AT_MOST, recall, remember
from games.engine.search.threats import quick_threat_win, zone
from games.engine.search.workspace import ANYWHERE, CELLS, Workspace

PLY = 4  # depth is counted in quarters of a ply
ENDLESS = 4_000  # a depth that no game reaches the bottom of
FIRST = 1 << 22  # the priority of the move that was best last time


@compiled
def _prioritise(s: Workspace, ply: int, side: int, hint: int) -> None:
    for cell in range(CELLS):
        s.priority[ply, cell] = 3 * s.weight[ply, side, cell] + 2 * s.weight[ply, 1 - side, cell]
    if hint >= 0:
        s.priority[ply, hint] = FIRST


@compiled
def reduction(depth: int, tried: int) -> int:
    """How much less deeply to look at a move, when `tried` more promising ones came before."""
    if tried < 2 or depth > ENDLESS // 2:
        return 0
    return 2 if tried < 4 else 4 if tried < 8 else 6 if tried < 16 else 8


@compiled
def alphabeta(s: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score for the side to move. At or beyond `alpha` or `beta` it is only a bound."""
    s.nodes += 1
    side = ply & 1
    moves = empty_cells(s, ply)
    if count(moves) == 0:
        return 0
    if s.plain and depth <= 0:
        return evaluate(s, ply, side) if s.evaluates else 0
    if count(cells_on_lines(s, ply, side, 1, ANYWHERE)):
        return WIN - ply - 1

    best, cost = -WIN, PLY
    exact = depth > ENDLESS // 2
    if exact:
        depth = ENDLESS
    if not s.plain:
        must_block = cells_on_lines(s, ply, 1 - side, 1, ANYWHERE)
        if count(must_block) > 1:
            return ply + 2 - WIN
        if alpha >= WIN - ply - 3:  # nothing from here wins soon enough to matter
            return WIN - ply - 3
        if beta <= ply + 4 - WIN:
            return ply + 4 - WIN
        if count(must_block):
            moves, cost = must_block, 0

    score, bound, searched, hint = recall(s, s.key[ply])
    at_least = bound & AT_LEAST and (searched >= depth or score > DECIDED)
    at_most = bound & AT_MOST and (searched >= depth or score < -DECIDED)
    if (
        (at_least and score >= beta)
        or (at_most and score <= alpha)
        or (at_least and at_most and searched >= depth)
    ):
        return score

    defences, undefended = ALL, -WIN
    if cost and not s.plain:
        plies = quick_threat_win(s, ply, side)
        if plies:
            best = WIN - ply - plies
            if best >= beta or not exact:
                return best
        cannot_win, cannot_lose = (
            is_hopeless(s, ply, side, side),
            is_hopeless(s, ply, 1 - side, side),
        )
        if (cannot_win and (cannot_lose or alpha >= 0)) or (cannot_lose and beta <= 0):
            return 0
        if depth <= 0:
            return evaluate(s, ply, side)
        plies = quick_threat_win(s, ply, 1 - side)
        if plies:
            defences, undefended, cost = zone(s), ply + 1 + plies - WIN, 2

    _prioritise(s, ply, side, hint)
    best_cell, tried, floor = 0, 0, max(alpha, best)
    for left in range(line_up(s, ply, moves), 0, -1):
        cell = take_next(s, ply, left)
        if not has(defences, cell) and (not exact or undefended <= floor):
            best = max(best, undefended)
            continue
        if not s.plain and best > -DECIDED and tried > 3 + depth:
            break
        play(s, ply, side, cell)
        score = floor + 1
        if tried and not s.plain:
            score = -alphabeta(
                s, ply + 1, depth - cost - reduction(depth, tried), -floor - 1, -floor
            )
        if score > floor:
            score = -alphabeta(s, ply + 1, depth - cost, -beta, -floor)
        if must_stop(s):
            return 0
        tried += 1
        if score > best:
            best, best_cell, floor = score, cell, max(floor, score)
            if best >= beta:
                break
    bound = (AT_LEAST if best > alpha else 0) | (AT_MOST if best < beta else 0)
    remember(s, s.key[ply], best, bound, max(depth, 0), best_cell if best > alpha else max(hint, 0))
    return best
