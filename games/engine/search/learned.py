"""The network's weights, and loading them into a workspace.

They are data to the compiled code and never part of it, so no cache can hold stale ones.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.engine.book import FOLDER
from games.engine.position import Position
from games.engine.promises import is_classic_play
from games.engine.rules import Rules
from games.engine.search.patterns import LENGTH, kinds, patterns, shifts
from games.engine.search.workspace import Ints, Workspace

FILE = FOLDER / "network.npz"


class Network(NamedTuple):
    """The last row of `summing` and of `choosing` is a constant term."""

    seeing: Ints  # [diagonal or not, kind]: what a pattern adds to its cell's features
    summing: Ints  # from the total of all cells' features to the summary of the board
    judging: Ints  # from the summary to the value, and to the chance that someone wins
    choosing: Ints  # from the summary to what each feature is worth in a move

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, **self._asdict())


def read(path: Path) -> Network:
    with np.load(path) as arrays:
        return Network(**arrays)


def network_for(rules: Rules) -> Network | None:
    """It knows five in a row, on boards large enough for a fight."""
    knows = rules.win_length == LENGTH and rules.size >= 7 and is_classic_play(rules)
    return _shipped() if knows else None


def install(s: Workspace, position: Position, network: Network | None) -> None:
    """Make the search of `position` guess by `network`, or with None by counting lines."""
    s.learned = network is not None
    if network:
        s.seeing, s.summing, s.judging, s.choosing = network
        s.kind, s.shift = kinds(), shifts(position.rules.size)[0]
        s.pattern[0] = patterns(position)


@cache
def _shipped() -> Network:
    return read(FILE)
