"""How soon the Learner stops losing to a perfect player who keeps to one first move."""

import argparse
from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import median

from games.engine import Position, learner, textbook

OPENINGS = {"Corner": 0, "Edge": 1, "Centre": 4}
GAMES = 60

Player = Callable[[Position], int]


@cache
def perfect_moves(position: Position) -> list[int]:
    values = {cell: -textbook.value(position.play(cell)) for cell in position.legal_moves()}
    return [cell for cell, value in values.items() if value == max(values.values())]


def steady_player(random: Random) -> Player:
    """Perfect, and always chooses the same move in the same position."""
    return cache(varying_player(random))


def varying_player(random: Random) -> Player:
    """Perfect, and chooses afresh among the moves that are equally good."""
    return lambda position: random.choice(perfect_moves(position))


def games_lost(opening: int, new_player: Callable[[Random], Player], seed: int) -> list[int]:
    """The numbers of the games that a new Learner loses as O."""
    random, lost = Random(seed), []
    player = new_player(random)
    table: learner.Table = {}
    for number in range(1, GAMES + 1):
        position = Position.start().play(opening)
        reply = partial(learner.choose_cell, table, seed=random.getrandbits(32))
        while not position.outcome:
            position = position.play((player if position.turn == "X" else reply)(position))
        learner.learn_from_game(table, position)
        if position.outcome.winner == "X":
            lost.append(number)
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=200)
    seeds = range(parser.parse_args().learners)
    print("| Player | Opening | Last win, median | Latest | Games won after the 20th |")
    print("|---" * 5 + "|")
    for style, new_player in (("Steady", steady_player), ("Varying", varying_player)):
        for name, opening in OPENINGS.items():
            runs = [games_lost(opening, new_player, seed) for seed in seeds]
            lasts = [max(lost, default=0) for lost in runs]
            late = sum(number > 20 for lost in runs for number in lost) / len(runs) / (GAMES - 20)
            print(f"| {style} | {name} | {median(lasts):.0f} | {max(lasts)} | {late:.1%} |")


if __name__ == "__main__":
    main()
