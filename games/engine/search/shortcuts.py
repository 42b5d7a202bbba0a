"""What Unbeatable adds to plain alpha-beta: ways to settle or narrow a position at a glance."""

from games.engine.search.cells import NONE, Cells, both, count
from games.engine.search.evaluation import evaluate
from games.engine.search.lines import cells_on_lines, empty_cells, is_hopeless
from games.engine.search.native import inlined
from games.engine.search.scores import ENDLESS, PLY, UNKNOWN, WIN
from games.engine.search.threats import quick_threat_win, zone
from games.engine.search.workspace import ANYWHERE, Workspace

BEYOND_DEPTH = 2 * PLY  # how far past its depth the search follows a defence


@inlined
def settle(s: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score if it needs no search, or else UNKNOWN. The mover has no win in one."""
    side = ply & 1
    must_block = count(cells_on_lines(s, ply, 1 - side, 1, ANYWHERE))
    if must_block > 1:
        return ply + 2 - WIN
    # No win can now come sooner than 3 plies, nor a loss sooner than 4.
    if alpha >= WIN - ply - 3:
        return WIN - ply - 3
    if beta <= ply + 4 - WIN:
        return ply + 4 - WIN
    if must_block:
        return UNKNOWN

    plies = quick_threat_win(s, ply, side)
    if plies and (depth < ENDLESS or WIN - ply - plies >= beta):
        return WIN - ply - plies
    cannot_win, cannot_lose = is_hopeless(s, ply, side, side), is_hopeless(s, ply, 1 - side, side)
    if (cannot_win and (cannot_lose or alpha >= 0)) or (cannot_lose and beta <= 0):
        return 0
    if depth <= 0:
        guess = evaluate(s, ply, side)
        # A guess that is good for the mover is believed only if `narrow` finds it in no danger.
        if guess <= alpha or depth <= -BEYOND_DEPTH:
            return guess
    return UNKNOWN


@inlined
def narrow(s: Workspace, ply: int, depth: int, alpha: int) -> tuple[Cells, int, int]:
    """The moves to search, the depth that each costs, and the score of the moves left out.

    Where there is little choice a move costs little, so forcing play is followed furthest.
    """
    side = ply & 1
    must_block = cells_on_lines(s, ply, 1 - side, 1, ANYWHERE)
    if count(must_block):
        return must_block, 0, -WIN
    danger = quick_threat_win(s, ply, 1 - side)  # what would happen if the mover passed
    undefended = ply + 1 + danger - WIN
    if danger and (depth < ENDLESS or undefended <= alpha):
        return both(empty_cells(s, ply), zone(s)), 1, undefended
    if depth <= 0:
        return NONE, 0, evaluate(s, ply, side)
    return empty_cells(s, ply), PLY, -WIN
