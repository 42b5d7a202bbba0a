"""How fast and how strong the computer is, on one core. docs/ai.md records the figures.

python -m benchmarks.engine              every measure
python -m benchmarks.engine best draws   only those
python -m benchmarks.engine --sample 0.1 a tenth of the positions and games
"""

import argparse
import os
import time

from benchmarks.engine import costs, matches, solving
from games.engine import Position, analyse, choose_move

MEASURES = {
    "proofs": solving.proofs,
    "best": solving.best,
    "threats": solving.threats,
    "draws": solving.draws,
    "book": solving.book,
    "mcts": matches.mcts,
    "weight": matches.weight,
    "levels": matches.levels,
    "selfplay": matches.selfplay,
    "overrun": costs.overrun,
    "memory": costs.memory,
    "start": costs.start,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measures", nargs="*", metavar="measure", help=", ".join(MEASURES))
    parser.add_argument("--sample", type=float, default=1.0, help="the share of each sample to run")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    choose_move(Position.start(), "unbeatable")  # load and compile before any clock starts
    analyse(Position.start())
    for name in arguments.measures or MEASURES:
        print(f"\n{name}: {MEASURES[name].__doc__}", flush=True)
        started = time.monotonic()
        for line in MEASURES[name](lambda count: max(1, round(count * arguments.sample))):
            print(f"  {line}", flush=True)
        print(f"  ({time.monotonic() - started:.0f} s)")


main()
