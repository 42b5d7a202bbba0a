"""Train the network from nothing, by self-play. The same seed gives the same weights.

python -m games.engine.offline.network

Each round plays games with the latest network, then fits it to the last few rounds' games.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from games.engine.offline import fitting
from games.engine.offline.selfplay import Lessons, joined, play_game
from games.engine.search.learned import FILE, Network


class Round(NamedTuple):
    games: int
    nodes: int  # for a move
    steps: int  # of fitting


ROUNDS = [
    Round(1000, 500, 2000),
    *[Round(1500, 1000, 3000)] * 3,
    *[Round(3000, 2000, 5000)] * 4,
    Round(3000, 2000, 25_000),
]
REMEMBERED = 5  # rounds


def train(rounds: list[Round], seed: int, jobs: int, kept: Path) -> Network:
    """Games are kept as they are played, so the same call carries on after an interruption."""
    rng = np.random.default_rng(seed)
    network, recent = fitting.untrained(rng), list[Lessons]()
    for number, plan in enumerate(rounds):
        seeds = rng.integers(1 << 62, size=plan.games).tolist()
        path = kept / f"seed-{seed}-round-{number}.npz"
        if not path.exists():
            _keep(_play(network if number else None, plan.nodes, seeds, jobs, path.stem), path)
        with np.load(path) as arrays:
            recent = [*recent, Lessons(**arrays)][-REMEMBERED:]
        network = fitting.fit(network, joined(recent), plan.steps, rng)
    return network


def _play(network: Network | None, nodes: int, seeds: list[int], jobs: int, name: str) -> Lessons:
    with ProcessPoolExecutor(jobs) as pool:
        games = pool.map(partial(play_game, network, nodes), seeds, chunksize=50)
        return joined(list(tqdm(games, name, len(seeds), unit=" games")))


def _keep(lessons: Lessons, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part.npz")
    np.savez(draft, **lessons._asdict())
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes that play")
    parser.add_argument("--out", type=Path, default=FILE, help="where to write the weights")
    parser.add_argument(
        "--games",
        type=Path,
        default=Path(".cache/self-play"),
        help="where games are kept for carrying on; empty it after changing the engine",
    )
    given = parser.parse_args()
    train(ROUNDS, given.seed, given.jobs, given.games).save(given.out)


if __name__ == "__main__":
    main()
