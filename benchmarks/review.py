"""How long the search takes to review a 3×3 game, games of 9×9, and games of Ultimate."""

import argparse
import time
from itertools import count

from games.engine import Position, Rules, choose_move
from games.engine.review import judge_game

ULTIMATE = Rules(variant="ultimate")


def game_of(rules: Rules, level: str, moves: int, first_seed: int) -> list[Position]:
    """The first `moves` moves of a game that lasts at least that long."""
    seeds = count(first_seed * 100_000)
    positions = [Position.start(rules)]
    while len(positions) <= moves:
        if positions[-1].outcome:
            del positions[1:]
        positions.append(positions[-1].play(choose_move(positions[-1], level, seed=next(seeds))))
    return positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each kind")
    seeds = range(parser.parse_args().games)
    for rules in Rules(), ULTIMATE:
        choose_move(Position.start(rules), "hard")  # compiles the search
    print("| Board | Moves | Played by | Slowest review |\n" + "|---" * 4 + "|")
    for name, rules, moves, level in (
        ("3/3", Rules(), 9, "medium"),
        ("9/5", Rules(9, 5), 40, "medium"),
        ("9/5", Rules(9, 5), 40, "hard"),
        ("9/6", Rules(9, 6), 40, "hard"),
        ("Ultimate", ULTIMATE, 60, "easy"),
        ("Ultimate", ULTIMATE, 60, "hard"),
    ):
        times = []
        for seed in seeds:
            positions = game_of(rules, level, moves, seed)
            began = time.perf_counter()
            list(judge_game(positions, []))
            times.append(time.perf_counter() - began)
        print(f"| {name} | {moves} | {level.title()} | {max(times):.3f} s |", flush=True)


if __name__ == "__main__":
    main()
