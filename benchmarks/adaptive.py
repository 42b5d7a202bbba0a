"""How players of Medium's and Hard's strength score against Adaptive once it has had 20 games.

Each should score 40-60%. All is seeded, but the searches of Adaptive's top two steps are timed.
"""

import argparse
from random import Random
from statistics import fmean

from games.engine import SIDES, Position, Rules, choose_move, other
from games.engine.adaptive import FIRST_STEP, decide, next_step

BOARDS = ((3, 3), (5, 4), (9, 5))
SETTLING_GAMES = 20
SECONDS = 0.02


def play(rules: Rules, level: str, step: int, number: int, random: Random) -> int:
    """The player's result: 1, 0 or -1. They take X and O by turns."""
    side, position = SIDES[number % 2], Position.start(rules)
    while not position.outcome:
        seed = random.getrandbits(32)
        choice = level if position.turn == side else decide(position, step, seed)
        cell = choice if isinstance(choice, int) else choose_move(position, choice, SECONDS, seed)
        position = position.play(cell)
    return {side: 1, None: 0, other(side): -1}[position.outcome.winner]


def series(rules: Rules, level: str, games: int, seed: int) -> tuple[float, float]:
    """One player's score, and Adaptive's mean step, over `games` after the first 20."""
    random, step, result = Random(seed), FIRST_STEP, 0
    scores, steps = [], []
    for number in range(SETTLING_GAMES + games):
        result, before = play(rules, level, step, number, random), result
        scores.append((result + 1) / 2)
        steps.append(step)
        step = next_step(step, result, before)
    return fmean(scores[SETTLING_GAMES:]), fmean(steps[SETTLING_GAMES:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--games", type=int, default=40, help="for each, after the first 20")
    args = parser.parse_args()
    print("| Board | Player | Score | Lowest and highest player | Mean step |\n" + "|---" * 5 + "|")
    for size, length in BOARDS:
        for level in ("medium", "hard"):
            rules = Rules(size, length)
            runs = [series(rules, level, args.games, seed) for seed in range(args.players)]
            scores, steps = zip(*runs, strict=True)
            spread = f"{fmean(scores):.0%} | {min(scores):.0%}, {max(scores):.0%}"
            print(f"| {size}/{length} | {level.title()} | {spread} | {fmean(steps):.1f} |")


if __name__ == "__main__":
    main()
