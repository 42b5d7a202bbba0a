"""Passes over the moves at the root that prove things about them."""

from games.engine.search.budget import must_stop
from games.engine.search.cells import count, first, without
from games.engine.search.lines import empty_cells, mark
from games.engine.search.native import compiled
from games.engine.search.proof import plies_to_win
from games.engine.search.scores import WIN
from games.engine.search.weak import may_win
from games.engine.search.workspace import Workspace

MOVER, OPPONENT = 0, 1


def rule_out_win(s: Workspace) -> None:
    """Try to show, for all moves at once, that none of them wins."""
    if not may_win(s, 0, MOVER, MOVER):
        s.at_most[s.at_most > 0] = 0


@compiled
def prove_moves(s: Workspace, attacker: int, nodes: int, every_move: bool) -> None:
    """Ask of each move whether `attacker` can win after it, until an answer suits the mover.

    The first move may take `nodes`. Each that stays unanswered leaves less for the next.
    """
    wanted = 1 if attacker == MOVER else 0  # a win, or a draw at least
    unanswered = 0
    for place in range(s.move_count):
        cell = s.moves[place]
        if s.at_least[cell] < wanted <= s.at_most[cell]:
            s.node_limit = s.nodes + nodes // (1 + unanswered)
            mark(s, 0, MOVER, cell)
            plies = 0
            if attacker == MOVER or may_win(s, 1, OPPONENT, OPPONENT):
                plies = plies_to_win(s, 1, attacker, OPPONENT)
            if must_stop(s):
                unanswered += 1
            elif (plies > 0) == (attacker == MOVER):
                s.at_least[cell] = WIN - 1 - plies if plies else 0
            else:
                s.at_most[cell] = plies + 1 - WIN if plies else 0
        if s.out_of_time or (s.at_least[cell] >= wanted and not every_move):
            return


@compiled
def count_traps(s: Workspace, nodes: int) -> bool:
    """Count the replies to each move that can be shown to lose, in `nodes` for each reply.

    Returns whether every reply was settled.
    """
    settled, limit = True, s.node_limit
    for place in range(s.move_count):
        cell = s.moves[place]
        if s.at_most[cell] < 0:
            continue
        mark(s, 0, MOVER, cell)
        s.node_limit = min(limit, s.nodes + 8 * nodes)
        if not may_win(s, 1, MOVER, MOVER):
            continue  # not even a pass would lose
        traps, replies = 0, empty_cells(s, 1)
        while count(replies):
            reply = first(replies)
            replies = without(replies, reply)
            s.node_limit = min(limit, s.nodes + nodes)
            mark(s, 1, OPPONENT, reply)
            loses = may_win(s, 2, MOVER, MOVER) and plies_to_win(s, 2, MOVER, MOVER) > 0
            if must_stop(s):
                settled = False
            elif loses:
                traps += 1
        s.traps[cell] = max(s.traps[cell], traps)
        if s.nodes >= limit or s.out_of_time:
            return False
    return settled
