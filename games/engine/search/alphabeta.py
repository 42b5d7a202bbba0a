"""Alpha-beta: minimax that stops looking at a move once it is known not to matter.

Hard uses it plain. Unbeatable adds the shortcuts, and spends less on unlikely moves. Even so it
scores a position as lost only after trying every defence, so its wins and losses are proofs.
"""

from games.engine.search.budget import must_stop
from games.engine.search.cells import count
from games.engine.search.evaluation import evaluate
from games.engine.search.lines import cells_on_lines, empty_cells
from games.engine.search.native import compiled, inlined
from games.engine.search.ordering import line_up, prioritise, reduction, take_next, worth_trying
from games.engine.search.scores import DECIDED, ENDLESS, PLY, UNKNOWN, WIN
from games.engine.search.shortcuts import narrow, settle
from games.engine.search.table import AT_LEAST, AT_MOST, EXACT, recall, remember
from games.engine.search.weights import play
from games.engine.search.workspace import ANYWHERE, Workspace


@inlined
def _known(s: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score if the game ends here, the depth runs out or the table has it; else UNKNOWN."""
    side = ply & 1
    if count(empty_cells(s, ply)) == 0:
        return 0
    if s.plain and depth <= 0:
        return evaluate(s, ply, side) if s.evaluates else 0
    if count(cells_on_lines(s, ply, side, 1, ANYWHERE)):
        return WIN - ply - 1

    score, bound, searched, _ = recall(s, s.key[ply])
    deep_enough = searched >= depth  # a proof, though, holds at any depth
    if bound & AT_LEAST and score >= beta and (deep_enough or score > DECIDED):
        return score
    if bound & AT_MOST and score <= alpha and (deep_enough or score < -DECIDED):
        return score
    if bound == EXACT and deep_enough:
        return score
    return UNKNOWN if s.plain else settle(s, ply, depth, alpha, beta)


@compiled
def alphabeta(s: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score for the side to move. At or beyond `alpha` or `beta` it is only a bound."""
    s.nodes += 1
    score = _known(s, ply, depth, alpha, beta)
    if score != UNKNOWN:
        return score
    moves, cost, best = (
        (empty_cells(s, ply), PLY, -WIN) if s.plain else narrow(s, ply, depth, alpha)
    )
    if count(moves) == 0:
        return best

    best_cell = recall(s, s.key[ply])[3]
    prioritise(s, ply, moves, best_cell)
    total = line_up(s, ply, moves)
    below = depth if depth == ENDLESS else depth - cost
    selective = not s.plain and depth < ENDLESS
    for tried in range(total):
        if best >= beta or (selective and best > -DECIDED and tried >= worth_trying(depth)):
            break
        cell = take_next(s, ply, total - tried)
        play(s, ply, ply & 1, cell)
        floor = max(alpha, best)
        # A later move is probably worse, and a shallow search in a closed window shows it cheaply.
        score = floor + 1
        if selective and tried:
            score = -alphabeta(s, ply + 1, below - reduction(depth, tried), -floor - 1, -floor)
        if score > floor:
            score = -alphabeta(s, ply + 1, below, -beta, -floor)
        if must_stop(s):
            return 0
        best = max(best, score)
        if score > floor:
            best_cell = cell

    bound = (AT_LEAST if best > alpha else 0) | (AT_MOST if best < beta else 0)
    remember(s, s.key[ply], best, bound, max(depth, 0), best_cell)
    return best
