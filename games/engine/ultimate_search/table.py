"""What is known about positions met before. Each search salts its keys, so it starts empty."""

import numba

from games.engine.compiling import shared
from games.engine.search.scores import DECIDED
from games.engine.ultimate_search.native import compiled
from games.engine.ultimate_search.workspace import SLOTS, Workspace
from games.engine.variants.ultimate_rules import ACTIVE, CLOSED, MARKS, SIDE, WON

SCRAMBLE = 6364136223846793005  # Knuth's 64-bit multiplier
NO_MOVE = 81

# What a stored score says about the true one.
AT_LEAST = 1
AT_MOST = 2
EXACT = AT_LEAST | AT_MOST


@shared
def key_of(s: Workspace, ply: int) -> int:
    """The marks on closed boards are left out: they no longer matter, so more positions match."""
    state = s.states[ply]
    whole = state[WON] << 28 | state[WON + 1] << 19 | state[CLOSED] << 10 | state[ACTIVE] << 1
    key: int = (s.salt << 37 | whole | state[SIDE]) * SCRAMBLE
    for board in range(9):
        is_open = ~state[CLOSED] >> board & 1
        marks = state[MARKS + board] << 9 | state[MARKS + 9 + board]
        key = ((key ^ key >> 32 & 0xFFFF_FFFF) + is_open * marks) * SCRAMBLE
    return key


@shared
def remember(
    s: Workspace, key: int, ply: int, score: int, bound: int, depth: int, move: int
) -> None:
    """A win is stored by its distance from here, as the position may recur at another ply."""
    slot = key >> 40 & SLOTS - 1
    score += ply * ((score > DECIDED) - (score < -DECIDED))
    s.table[slot, 0] = key
    s.table[slot, 1] = score << 32 | depth << 16 | bound << 8 | move


@shared
def recall(s: Workspace, key: int, ply: int) -> tuple[int, int, int, int]:
    """Score, bound, depth and best move. A position not in the table has no bound."""
    slot = key >> 40 & SLOTS - 1
    entry = s.table[slot, 1] if s.table[slot, 0] == key else NO_MOVE
    score = entry >> 32
    score -= ply * ((score > DECIDED) - (score < -DECIDED))
    return score, entry >> 8 & 0xFF, entry >> 16 & 0xFFFF, entry & 0xFF


@compiled(numba.int64)
def best_reply(s: Workspace, ply: int) -> int:
    """The move stored for the position at `ply`."""
    return recall(s, key_of(s, ply), ply)[3]
