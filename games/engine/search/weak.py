"""The weak game, in which the defender only blocks and its own lines count for nothing.

That can only help the attacker, so a side that cannot win the weak game cannot win the real one.
It is a far smaller game, because only one side's lines matter.
"""

from games.engine.search.budget import must_stop
from games.engine.search.cells import (
    ALL,
    NONE,
    Cells,
    both,
    count,
    either,
    first,
    has,
    only,
    without,
)
from games.engine.search.lines import cells_on_lines, is_hopeless, mark
from games.engine.search.native import compiled, inlined
from games.engine.search.ordering import line_up, take_next
from games.engine.search.pairing import can_pair
from games.engine.search.survey import sift, survey
from games.engine.search.table import recall_zone, remember_zone
from games.engine.search.threats import quick_threat_win, zone
from games.engine.search.workspace import ANYWHERE, NO_CELL, Workspace


@inlined
def _drop_pairs(s: Workspace, ply: int, attacker: int, twins: Cells) -> None:
    """Close the lines through twin cells: the defender answers either twin with the other."""
    while count(twins):
        cell = first(twins)
        twins = without(twins, cell)
        for missing in range(2, s.longest + 1):
            for word in range(s.words):
                s.open[ply, attacker, missing, word] &= ~s.through[attacker, cell, word]


@compiled
def _winning_zone(s: Workspace, ply: int, attacker: int, mover: int) -> Cells:
    """The cells that the attacker's win uses, or none if it cannot win.

    Relevance zones: a win needs only these cells, so a block anywhere else loses to the same
    win. The defender need try only cells that lie in the zone of every win found so far.
    """
    s.nodes += 1
    attacking = mover == attacker
    wins = cells_on_lines(s, ply, attacker, 1, ANYWHERE)
    if count(wins) > (0 if attacking else 1):
        return wins
    if count(wins):
        mark(s, ply, mover, first(wins))
        used = _winning_zone(s, ply + 1, attacker, attacker)
        return either(used, wins) if count(used) else NONE

    while True:
        if is_hopeless(s, ply, attacker, mover):
            return NONE
        if must_stop(s):
            return ALL
        key = survey(s, ply) ^ mover
        known, used = recall_zone(s, key)
        if known:
            return used
        moves, twins = sift(s, ply)
        if count(twins) == 0:
            break
        _drop_pairs(s, ply, attacker, twins)

    if attacking and quick_threat_win(s, ply, attacker):
        return zone(s)
    if attacking and can_pair(s, ply, attacker):
        remember_zone(s, key, NONE)
        return NONE
    used, relevant = NONE, ALL
    for left in range(line_up(s, ply, moves), 0, -1):
        cell = take_next(s, ply, left)
        if not has(relevant, cell):
            continue
        mark(s, ply, mover, cell)
        win = _winning_zone(s, ply + 1, attacker, 1 - mover)
        if must_stop(s):
            return ALL
        if attacking == (count(win) > 0):
            used = either(win, only(cell)) if attacking else NONE
            break
        if not attacking:
            used, relevant = either(used, win), both(relevant, win)
    remember_zone(s, key, used)
    return used


@compiled
def may_win(s: Workspace, ply: int, attacker: int, mover: int) -> bool:
    """False is a proof that `attacker` cannot win the real game. True proves nothing."""
    mark(s, ply, mover, NO_CELL)
    for missing in range(1, s.longest + 1):
        for word in range(s.words):
            s.open[ply + 1, 1 - attacker, missing, word] = 0
    return count(_winning_zone(s, ply + 1, attacker, mover)) > 0
