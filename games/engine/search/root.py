"""Passes over the moves at the root. Each adds to what is known about every move.

These loops are compiled too, so that a search seldom has to wait for Python's global lock.
"""

from games.engine.search.alphabeta import ENDLESS, PLY, alphabeta, reduction
from games.engine.search.budget import must_stop
from games.engine.search.cells import count, first, has, without
from games.engine.search.evaluation import play
from games.engine.search.lines import cells_on_lines, empty_cells, mark
from games.engine.search.native import compiled
from games.engine.search.proof import plies_to_win
from games.engine.search.scores import DECIDED, WIN
from games.engine.search.threats import threat_win
from games.engine.search.weak import may_win
from games.engine.search.workspace import ANYWHERE, CELLS, Workspace


@compiled
def judge_moves(s: Workspace) -> None:
    """Start with what one look shows: a move wins at once, or fails to stop a win."""
    wins, must_block = cells_on_lines(s, 0, 0, 1, ANYWHERE), cells_on_lines(s, 0, 1, 1, ANYWHERE)
    for cell in range(CELLS):
        s.at_least[cell], s.at_most[cell], s.guess[cell], s.traps[cell] = -WIN, WIN, 0, 0
        s.urgency[cell] = 2 if has(wins, cell) else 1 if has(must_block, cell) else 0
        if has(wins, cell):
            s.at_least[cell] = s.at_most[cell] = WIN - 1
        elif count(without(must_block, cell)):
            s.at_least[cell] = s.at_most[cell] = 2 - WIN


@compiled
def find_threat_win(s: Workspace) -> None:
    """Look for the shortest win by continuous threats, however long that is."""
    for limit in range(3, count(empty_cells(s, 0)) + 1, 2):
        for place in range(s.move_count):
            cell = s.moves[place]
            mark(s, 0, 0, cell)
            blocks = cells_on_lines(s, 1, 0, 1, ANYWHERE)
            if count(blocks) == 0 or s.at_most[cell] < 0:
                continue
            if count(blocks) == 1:
                mark(s, 1, 1, first(blocks))
            if count(blocks) > 1 or threat_win(s, 2, 0, limit - 2, ANYWHERE, True):
                s.at_least[cell] = max(s.at_least[cell], WIN - limit)
                return


@compiled
def guess_moves(s: Workspace, depth: int, every_move: bool) -> None:
    """Search to `depth`, and bring the best move to the front.

    Unless `every_move` is wanted, the others are only shown to be no better than the best.
    """
    best = -WIN
    for place in range(s.move_count):
        cell = s.moves[place]
        if (
            s.at_least[cell] == s.at_most[cell]
            or s.at_most[cell] < -DECIDED
            or s.at_least[cell] > DECIDED
        ):
            score = s.at_least[cell] if s.at_least[cell] > DECIDED else s.at_most[cell]
        else:
            floor = -WIN if every_move else best
            play(s, 0, 0, cell)
            score = floor + 1
            if floor > -WIN and not s.plain:
                score = -alphabeta(s, 1, depth - PLY - reduction(depth, place), -floor - 1, -floor)
            if score > floor:
                score = -alphabeta(s, 1, depth - PLY, -WIN, -floor)
            if must_stop(s):
                return
            if score < -DECIDED:
                s.at_most[cell] = min(s.at_most[cell], score)
            elif score > max(floor, DECIDED):
                s.at_least[cell] = score
        s.guess[cell] = score = max(s.at_least[cell], min(score, s.at_most[cell]))
        if score > best:
            best = score
            for later in range(place, 0, -1):
                s.moves[later] = s.moves[later - 1]
            s.moves[0] = cell


@compiled
def rule_out_win(s: Workspace) -> None:
    """Try to show, for all moves at once, that none of them wins."""
    if not may_win(s, 0, 0, 0):
        for place in range(s.move_count):
            s.at_most[s.moves[place]] = min(s.at_most[s.moves[place]], 0)


@compiled
def prove_moves(s: Workspace, attacker: int, nodes: int, every_move: bool) -> None:
    """Ask of each move whether `attacker` can win after it, until one is good for the mover.

    The first move may take `nodes`, and the less promising ones less.
    """
    asked = 0
    for place in range(s.move_count):
        cell = s.moves[place]
        worse, better = (-1, 0) if attacker else (0, 1)
        if s.at_least[cell] <= worse and s.at_most[cell] >= better:
            s.node_limit = s.nodes + nodes // (1 if every_move else asked + 1)
            mark(s, 0, 0, cell)
            plies = plies_to_win(s, 1, attacker, 1)
            if must_stop(s):
                asked += 1
            elif (plies > 0) == (attacker == 0):
                s.at_least[cell] = WIN - 1 - plies if plies else 0
            else:
                s.at_most[cell] = plies + 1 - WIN if plies else 0
        if s.at_least[cell] >= better and not every_move:
            return


@compiled
def time_endings(s: Workspace, plies: int, every_move: bool) -> None:
    """Find which winning moves win within `plies`, or which losing moves lose within them."""
    for place in range(s.move_count):
        cell = s.moves[place]
        play(s, 0, 0, cell)
        if plies & 1 and s.at_least[cell] < WIN - plies <= s.at_most[cell]:
            wins = -alphabeta(s, 1, ENDLESS, plies - WIN, plies - WIN + 1) >= WIN - plies
            if wins and not must_stop(s):
                s.at_least[cell] = WIN - plies
        elif not plies & 1 and s.at_least[cell] <= plies - WIN < s.at_most[cell]:
            loses = alphabeta(s, 1, ENDLESS, WIN - plies - 1, WIN - plies) >= WIN - plies
            if loses and not must_stop(s):
                s.at_most[cell] = plies - WIN
        if s.at_least[cell] >= WIN - plies and not every_move:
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
        mark(s, 0, 0, cell)
        traps, replies = 0, empty_cells(s, 1)
        while count(replies):
            reply = first(replies)
            replies = without(replies, reply)
            s.node_limit = min(limit, s.nodes + nodes)
            mark(s, 1, 1, reply)
            plies = plies_to_win(s, 2, 0, 0) if may_win(s, 2, 0, 0) else 0
            if must_stop(s):
                settled = False
            elif plies:
                traps += 1
        s.traps[cell] = max(s.traps[cell], traps)
        if s.nodes >= limit or s.out_of_time:
            return False
    return settled
