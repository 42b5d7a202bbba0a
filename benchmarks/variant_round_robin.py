"""Every level against every other on each variant's default board, with sides swapped.

Unbeatable should score 90% against Easy, and beat Medium.
"""

import argparse
from itertools import combinations

from games.engine import LEVELS, SIDES, VARIANTS, Position, Rules, choose_action, other
from games.engine.players import by_variant


def score(variant: str, level: str, opponent: str, games: int, seconds: float) -> float:
    points = 0.0
    for seed in range(games):
        side = SIDES[seed % 2]
        position = Position.start(Rules(variant=variant, seed=seed))
        while not position.outcome:
            mover = level if position.turn == side else opponent
            turn_seed = seed * 1000 + len(position.actions)
            position = position.apply(choose_action(position, mover, seconds, turn_seed))
        points += {side: 1, other(side): 0, None: 0.5}[position.outcome.winner]
    return points / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each pair of levels")
    parser.add_argument("--seconds", type=float, default=0.05, help="for each move")
    parser.add_argument("--variant", action="append", choices=VARIANTS)
    args = parser.parse_args()
    by_variant.warm_up()
    choose_action(Position.start(), "unbeatable")  # compiles the fast search
    pairs = list(combinations(reversed(LEVELS), 2))
    print("| Variant |", " | ".join(f"{a.title()} v {b.title()}" for a, b in pairs), "|")
    print("|---" * (len(pairs) + 1) + "|")
    for variant in args.variant or [name for name in VARIANTS if name != "classic"]:
        scores = [score(variant, *pair, args.games, args.seconds) for pair in pairs]
        print(
            f"| {VARIANTS[variant].title} |",
            " | ".join(f"{s:.0%}" for s in scores),
            "|",
            flush=True,
        )


if __name__ == "__main__":
    main()
