"""An exact answer to one question about the real game: can this side force a win?"""

from games.engine.search.budget import must_stop
from games.engine.search.cells import both, count, first
from games.engine.search.lines import cells_on_lines, is_hopeless, mark
from games.engine.search.native import compiled
from games.engine.search.ordering import line_up, take_next
from games.engine.search.survey import sift, survey
from games.engine.search.table import EXACT, MISSING, recall, remember
from games.engine.search.threats import quick_threat_win, zone
from games.engine.search.weak import may_win
from games.engine.search.workspace import ANYWHERE, Workspace


@compiled
def plies_to_win(s: Workspace, ply: int, attacker: int, mover: int) -> int:
    """Within how many plies `attacker` can force a win, or 0 if it cannot.

    The win is the first one found, so there may be a shorter one.
    """
    s.nodes += 1
    attacking = mover == attacker
    if count(cells_on_lines(s, ply, mover, 1, ANYWHERE)):
        return 1 if attacking else 0
    must_block = cells_on_lines(s, ply, 1 - mover, 1, ANYWHERE)
    if count(must_block) > 1:
        return 0 if attacking else 2
    if count(must_block):
        mark(s, ply, mover, first(must_block))
        plies = plies_to_win(s, ply + 1, attacker, 1 - mover)
        return plies + 1 if plies else 0
    if is_hopeless(s, ply, attacker, mover) or must_stop(s):
        return 0
    plies = quick_threat_win(s, ply, mover)
    if plies:
        return plies if attacking else 0

    key = survey(s, ply) ^ (2 * attacker + mover + 1)
    plies, _, depth, _ = recall(s, key)
    if depth != MISSING:
        return plies
    moves, _ = sift(s, ply)
    if not attacking and not may_win(s, ply, attacker, mover):
        return 0

    longest = 0
    danger = quick_threat_win(s, ply, 1 - mover)
    if danger:  # any move outside its zone loses to it
        moves = both(moves, zone(s))
        longest = 0 if attacking else danger + 1
    for left in range(line_up(s, ply, moves), 0, -1):
        mark(s, ply, mover, take_next(s, ply, left))
        plies = plies_to_win(s, ply + 1, attacker, 1 - mover)
        if must_stop(s):
            return 0
        if attacking == (plies > 0):
            longest = plies + 1 if attacking else 0
            break
        if not attacking:
            longest = max(longest, plies + 1)
    remember(s, key, longest, EXACT, 0, 0)
    return longest
