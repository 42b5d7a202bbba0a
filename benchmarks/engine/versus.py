"""Unbeatable against another program at five in a row, on one core.

python -m benchmarks.engine.versus path/to/engine     any that speaks the Gomocup protocol
python -m benchmarks.engine.versus path/to/checkout   another version of this project

Engines read a time limit differently, so compare the processor times in the report.
"""

import argparse
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from tqdm import tqdm

from benchmarks.engine import brain
from benchmarks.engine.gomocup import Engine
from benchmarks.engine.players import Player, Score, level, match, opening
from games.engine import Position, Rules, choose_move

EARLY = 16  # marks. Few games are proven by then, so each side uses all the time that it may


class Metered:
    """A player, with the processor time that it takes."""

    def __init__(self, player: Player, clock: Callable[[], float]) -> None:
        self._player, self._clock = player, clock
        self._times: list[float] = []
        self._early: list[float] = []

    def __call__(self, position: Position, seed: int) -> int:
        before = self._clock()
        cell = self._player(position, seed)
        self._times.append(1000 * (self._clock() - before))
        if len(position.moves) < EARLY:
            self._early.append(self._times[-1])
        return cell

    def __str__(self) -> str:
        return f"{statistics.mean(self._times):.0f} ms ({statistics.mean(self._early):.0f} early)"


def rival_at(path: Path, seconds: float) -> Engine:
    if path.is_dir():
        return Engine([sys.executable, brain.__file__], seconds, os.environ | {"PYTHONPATH": path})
    return Engine([path], seconds)


def summary(pairs: list[Score]) -> str:
    """The two games of a pair share an opening, so the error is taken over pairs."""
    shares = [(pair.won + pair.drawn / 2) / 2 for pair in pairs]
    error = statistics.pstdev(shares) / len(pairs) ** 0.5
    return f"{Score(*map(sum, zip(*pairs, strict=True)))} ± {error:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("rival", type=Path)
    parser.add_argument("--pairs", type=int, default=100, help="of games, with sides swapped")
    parser.add_argument("--seconds", type=float, default=0.1, help="our limit for a move")
    parser.add_argument("--rival-seconds", type=float, default=0.1, help="the rival's limit")
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    parser.add_argument(
        "--to-the-end", action="store_true", help="play on when neither side can force a win"
    )
    given = parser.parse_args()
    if not given.rival.exists():
        parser.error(f"there is nothing at {given.rival}")
    if given.rival.is_dir() and not (given.rival / "games/engine").is_dir():
        parser.error(f"{given.rival} is not a checkout of this project")

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # the rival inherits it
    choose_move(Position.start(), "unbeatable")  # compile before any clock starts
    with rival_at(given.rival.resolve(), given.rival_seconds) as engine:
        engine.start(given.size)
        process = psutil.Process(engine.process.pid)
        ours = Metered(level("unbeatable", given.seconds), time.process_time)
        theirs = Metered(engine, lambda: sum(process.cpu_times()[:2]))
        pairs = []
        for seed in (progress := tqdm(range(given.seed, given.seed + given.pairs), unit="pair")):
            start = opening(Rules(given.size, 5), seed)
            pairs.append(match(ours, theirs, [start], given.to_the_end))
            progress.set_postfix_str(f"{summary(pairs)}; {ours} to {theirs}", refresh=False)
        print(summary(pairs))
        print(f"Processor time for a move: ours {ours}, the rival's {theirs}")


if __name__ == "__main__":
    main()
