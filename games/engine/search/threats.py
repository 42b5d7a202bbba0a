"""Wins by continuous threats.

A threat leaves a line one mark short, so the opponent has only one reply. A run of threats is
therefore a narrow path that can be followed far ahead. It wins if it ends in two threats at once.
"""

from games.engine.search.budget import must_stop
from games.engine.search.cells import Cells, both, count, either, first, only, without
from games.engine.search.lines import cells_on_lines, mark
from games.engine.search.native import compiled
from games.engine.search.table import recall, remember
from games.engine.search.workspace import ANYWHERE, Workspace

QUICK_PLIES = 21  # how far a quick threat search looks
SALT = 0x7472_6561_7473_0000  # keeps this search's keys apart from alpha-beta's


@compiled
def zone(s: Workspace) -> Cells:
    """The only cells where an extra defending mark could upset the win last found."""
    return s.zone[0], s.zone[1]


@compiled
def _add_to_zone(s: Workspace, ply: int, side: int, cell: int, cells: Cells) -> None:
    """Extend `cells` by one threat: its cell, its blocks, and any counter-threat at that time.

    A mark elsewhere is not in the attacker's way, and leaves the defender no line to complete
    while the attack lasts. So the same threats still win.
    """
    cells = either(cells, either(only(cell), cells_on_lines(s, ply, side, 2, cell)))
    s.zone[0], s.zone[1] = either(cells, cells_on_lines(s, ply, 1 - side, 2, ANYWHERE))


@compiled
def threat_win(s: Workspace, ply: int, side: int, limit: int, last: int, thorough: bool) -> int:
    """In how many plies, at most `limit`, `side` wins by threats if it moves now; or 0.

    `side` must not have a win in one. A quick search tries only threats in line with the `last`.
    """
    s.nodes += 1
    must_block = cells_on_lines(s, ply, 1 - side, 1, ANYWHERE)
    if limit < 3 or count(must_block) > 1:
        return 0
    threats = cells_on_lines(s, ply, side, 2, ANYWHERE if count(must_block) else last)
    if count(must_block):
        threats = both(threats, must_block)

    untried = threats
    while count(untried):
        cell = first(untried)
        untried = without(untried, cell)
        if count(cells_on_lines(s, ply, side, 2, cell)) > 2:  # itself, and two cells that win
            _add_to_zone(s, ply, side, cell, (0, 0))
            return 3
    if limit < 5 or count(threats) == 0 or must_stop(s):
        return 0

    key = s.key[ply] ^ SALT ^ side
    if thorough and recall(s, key)[2] >= limit:
        return 0
    while count(threats):
        cell = first(threats)
        threats = without(threats, cell)
        if not thorough and count(cells_on_lines(s, ply, side, 3, cell)) == 0:
            continue  # no further threat could follow from this one
        mark(s, ply, side, cell)
        mark(s, ply + 1, 1 - side, first(cells_on_lines(s, ply + 1, side, 1, cell)))
        plies = threat_win(s, ply + 2, side, limit - 2, ANYWHERE if thorough else cell, thorough)
        if plies:
            _add_to_zone(s, ply, side, cell, zone(s))
            return plies + 2
    if thorough and not must_stop(s):
        remember(s, key, 0, 0, limit, 0)
    return 0


@compiled
def quick_threat_win(s: Workspace, ply: int, side: int) -> int:
    return threat_win(s, ply, side, QUICK_PLIES, ANYWHERE, False)
