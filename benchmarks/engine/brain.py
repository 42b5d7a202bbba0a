"""Unbeatable as a Gomocup engine. It plays by whichever checkout PYTHONPATH names."""

import sys
from itertools import count, takewhile

from games.engine import Position, Rules, choose_move


def main() -> None:
    choose_move(Position.start(), "unbeatable")  # compile before any clock starts
    lines, seeds = map(str.strip, sys.stdin), count()
    position, seconds = Position.start(), 1.0
    for line in takewhile("END".__ne__, lines):
        match line.split():
            case ["START", size]:
                position = Position.start(Rules(int(size), 5))
                print("OK", flush=True)
                continue
            case ["INFO", "timeout_turn", milliseconds]:
                seconds = int(milliseconds) / 1000
                continue
            case ["BOARD"]:
                points = list(takewhile("DONE".__ne__, lines))
            case ["TURN", point]:
                points = [point]
            case _:
                continue
        size = position.rules.size
        for point in points:
            column, row = map(int, point.split(",")[:2])
            position = position.play(row * size + column)
        cell = choose_move(position, "unbeatable", seconds, next(seeds))
        position = position.play(cell)
        print(f"{cell % size},{cell // size}", flush=True)


if __name__ == "__main__":
    main()
