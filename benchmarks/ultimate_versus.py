"""Unbeatable at Ultimate against another checkout of this project, at equal time on one core.

Each opening is two to four random moves, and is played twice with the sides swapped.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path
from random import Random

from games.engine import SIDES, Position, Rules, Side

# It uses only what every version has.
PLAYER = """
import json, sys, time
from games.engine import Position, Rules, choose_move
for line in sys.stdin:
    moves, seconds, seed = json.loads(line)
    position = Position.start(Rules(variant="ultimate"))
    for cell in moves:
        position = position.play(cell)
    began = time.process_time()
    cell = choose_move(position, "unbeatable", seconds, seed)
    print(json.dumps([cell, time.process_time() - began]), flush=True)
"""


class Checkout:
    """A version's player, in a process of its own."""

    def __init__(self, path: Path, seconds: float) -> None:
        self.seconds = seconds
        self.times: list[float] = []
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-c", PLAYER],
            cwd=path,
            env=os.environ | {"PYTHONPATH": str(path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.choose(opening(0), 0)  # compile before any clock starts
        self.times.clear()

    def choose(self, position: Position, seed: int) -> int:
        print(json.dumps([position.moves, self.seconds, seed]), file=self.process.stdin, flush=True)
        cell, seconds = json.loads(self.process.stdout.readline())
        self.times.append(seconds)
        return cell


def opening(seed: int) -> Position:
    random, position = Random(seed), Position.start(Rules(variant="ultimate"))
    for _ in range(random.randint(2, 4)):
        position = position.play(random.choice(position.legal_moves()))
    return position


def points(ours: Checkout, theirs: Checkout, side: Side, seed: int) -> float:
    position = opening(seed)
    while not position.outcome:
        position = position.play((ours if position.turn == side else theirs).choose(position, seed))
    return {side: 1, None: 0.5}.get(position.outcome.winner, 0)


def summary(pairs: list[list[float]]) -> str:
    """The two games of a pair share an opening, so the standard error is taken over pairs."""
    won, drawn, lost = (sum(pair.count(result) for pair in pairs) for result in (1, 0.5, 0))
    shares = [statistics.mean(pair) for pair in pairs]
    score, error = statistics.mean(shares), statistics.pstdev(shares) / len(pairs) ** 0.5
    return f"{won} won, {drawn} drawn, {lost} lost: {score:.1%} ± {error:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--pairs", type=int, default=100, help="of games")
    parser.add_argument("--seconds", type=float, default=0.1, help="for each side's move")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    given = parser.parse_args()
    if not (given.checkout / "games/engine").is_dir():
        parser.error(f"{given.checkout} is not a checkout of this project")

    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # both players inherit it
    paths = Path(__file__).parents[1], given.checkout
    ours, theirs = (Checkout(path.resolve(), given.seconds) for path in paths)
    pairs = []
    with ours.process, theirs.process:
        for seed in range(given.seed, given.seed + given.pairs):
            pairs.append([points(ours, theirs, side, seed) for side in SIDES])
            print(summary(pairs), end="\r", file=sys.stderr)
    print(summary(pairs))
    used = (1000 * statistics.mean(player.times) for player in (ours, theirs))
    print("Processor time for a move: ours {:.1f} ms, theirs {:.1f} ms".format(*used))


if __name__ == "__main__":
    main()
