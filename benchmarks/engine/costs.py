"""What the search costs the machine that it runs on."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice

import psutil

from benchmarks.engine.players import Report, Sample, opening, timed
from games.engine import Position, Rules, analyse, choose_move

FIRST_MOVE = "from games.engine import *; choose_move(Position.start(), 'unbeatable')"


def overrun(sample: Sample) -> Report:
    """Time taken against time given, in openings too hard to prove."""
    for seconds, count in (0.02, 300), (0.1, 100), (1.0, 5):
        boards = islice(cycle([Rules(9, 5), Rules(9, 6), Rules(8, 5), Rules(7, 5)]), sample(count))
        times = sorted(
            timed(choose_move, opening(rules, seed), "unbeatable", seconds, seed)[1]
            for seed, rules in enumerate(boards)
        )
        p99, most = times[int(0.99 * len(times))], times[-1]
        yield f"{seconds} s: {p99 / seconds - 1:+.1%} at p99, {most / seconds - 1:+.1%} at most"


def memory(_sample: Sample) -> Report:
    """Resident memory that a new thread adds by searching."""
    before = psutil.Process().memory_info().rss
    with ThreadPoolExecutor(1) as thread:
        for rules in Rules(9, 6), Rules(9, 5):
            found, seconds = timed(
                lambda r: thread.submit(analyse, Position.start(r), 2).result(), rules
            )
            yield f"9/{rules.win_length}: {found.nodes / seconds / 1e6:.1f} million nodes a second"
        yield f"{(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB"


def start(_sample: Sample) -> Report:
    """From a new process to Unbeatable's first move."""
    with tempfile.TemporaryDirectory() as cache:
        run = partial(subprocess.run, env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True)
        for state in "cold", "warm":
            yield f"{state} cache: {timed(run, [sys.executable, '-c', FIRST_MOVE])[1]:.1f} s"
