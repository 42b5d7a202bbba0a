"""The transposition tables: what is known about positions met before, by their 64-bit keys.

A new entry always replaces the old one in its slot, and each search salts its keys afresh. So a
table is never cleared, and what an earlier search left in it cannot change a later one.
"""

import numpy as np

from games.engine.search.cells import Cells
from games.engine.search.native import compiled
from games.engine.search.workspace import NO_CELL, SLOTS, Workspace

MISSING = -1

# What a stored score says about the true one.
AT_LEAST = 1
AT_MOST = 2
EXACT = AT_LEAST | AT_MOST


@compiled
def scramble(a: int, b: int) -> int:
    """Mix two words into one that looks random."""
    bits = np.uint64(a)
    for extra in (0, b, 0):
        bits = (bits + np.uint64(extra)) * np.uint64(0x9E3779B97F4A7C15)
        bits ^= bits >> np.uint64(29)
    return np.int64(bits)  # type: ignore[return-value]


@compiled
def remember(s: Workspace, key: int, score: int, bound: int, depth: int, cell: int) -> None:
    slot = key >> 40 & SLOTS - 1
    s.scores[slot, 0] = key ^ s.salt
    s.scores[slot, 1] = (score & 0xFFFF) << 32 | depth << 16 | bound << 8 | cell


@compiled
def recall(s: Workspace, key: int) -> tuple[int, int, int, int]:
    """Score, bound, depth and best cell. A position not in the table has the depth MISSING."""
    slot = key >> 40 & SLOTS - 1
    if s.scores[slot, 0] != key ^ s.salt:
        return 0, 0, MISSING, NO_CELL
    entry = s.scores[slot, 1]
    return entry << 16 >> 48, entry >> 8 & 0xFF, entry >> 16 & 0xFFFF, entry & 0xFF


@compiled
def remember_zone(s: Workspace, key: int, zone: Cells) -> None:
    slot = key >> 40 & SLOTS - 1
    s.zones[slot, 0] = key ^ s.salt
    s.zones[slot, 1], s.zones[slot, 2] = zone


@compiled
def recall_zone(s: Workspace, key: int) -> tuple[bool, Cells]:
    slot = key >> 40 & SLOTS - 1
    return s.zones[slot, 0] == key ^ s.salt, (s.zones[slot, 1], s.zones[slot, 2])
