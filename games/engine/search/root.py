"""Passes over the moves at the root that look for the best one.

These loops are compiled too, so that a search seldom has to wait for Python's global lock.
"""

from games.engine.search.alphabeta import alphabeta
from games.engine.search.budget import must_stop
from games.engine.search.cells import count, first, has, without
from games.engine.search.lines import cells_on_lines, empty_cells, mark
from games.engine.search.native import compiled
from games.engine.search.ordering import reduction
from games.engine.search.scores import DECIDED, ENDLESS, PLY, WIN
from games.engine.search.threats import threat_win
from games.engine.search.weights import play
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
            mark(s, 1, 1, first(blocks))
            if count(blocks) > 1 or threat_win(s, 2, 0, limit - 2, ANYWHERE, True):
                s.at_least[cell] = max(s.at_least[cell], WIN - limit)
                return


@compiled
def proven_score(s: Workspace, cell: int, guess: int) -> int:
    """What is proven of a move, with `guess` wherever that leaves room."""
    at_least, at_most = int(s.at_least[cell]), int(s.at_most[cell])
    if at_least > DECIDED or at_most < -DECIDED:
        return at_least if at_least > DECIDED else at_most
    return max(at_least, -DECIDED, min(guess, at_most, DECIDED))


@compiled
def guess_moves(s: Workspace, depth: int, every_move: bool) -> None:
    """Search to `depth`, and bring the best move to the front.

    Unless `every_move` is wanted, the others are only shown to be no better than the best.
    """
    best = -WIN
    for place in range(s.move_count):
        cell = s.moves[place]
        floor = -WIN if every_move else best
        if proven_score(s, cell, -1) != proven_score(s, cell, 1):
            play(s, 0, 0, cell)
            score = floor + 1
            if floor > -WIN and not s.plain:
                score = -alphabeta(s, 1, depth - PLY - reduction(depth, place), -floor - 1, -floor)
            if score > floor:
                score = -alphabeta(s, 1, depth - PLY, -WIN, -floor)
            if must_stop(s):
                return
            s.guess[cell] = score
            if score < -DECIDED:
                s.at_most[cell] = score
            elif score > max(floor, DECIDED):
                s.at_least[cell] = score
        score = proven_score(s, cell, s.guess[cell])
        if score > best:
            best = score
            for later in range(place, 0, -1):
                s.moves[later] = s.moves[later - 1]
            s.moves[0] = cell


@compiled
def time_endings(s: Workspace, plies: int, every_move: bool) -> None:
    """Find the moves that win within an odd number of `plies`, or lose within an even number."""
    goal = WIN - plies
    for place in range(s.move_count):
        cell = s.moves[place]
        play(s, 0, 0, cell)
        if plies & 1:
            in_doubt = s.at_least[cell] < goal <= s.at_most[cell]
            if in_doubt and alphabeta(s, 1, ENDLESS, -goal, 1 - goal) <= -goal and not must_stop(s):
                s.at_least[cell] = goal
        else:
            in_doubt = s.at_least[cell] <= -goal < s.at_most[cell]
            if in_doubt and alphabeta(s, 1, ENDLESS, goal - 1, goal) >= goal and not must_stop(s):
                s.at_most[cell] = -goal
        if must_stop(s) or (s.at_least[cell] >= goal and not every_move):
            return
