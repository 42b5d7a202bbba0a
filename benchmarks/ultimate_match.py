"""Unbeatable at 50 ms a move against OpenSpiel's C++ MCTS at 100 ms. The target is 75%."""

import argparse
import time
from collections import Counter

import pyspiel

from benchmarks.openspiel_ultimate import GAME, PeerGame
from games.engine import SIDES, Position, Rules, Side, choose_move, other
from games.engine.players import by_variant

OUR_SECONDS = 0.05
THEIR_SECONDS = 0.1


def new_bot(seed: int) -> pyspiel.Bot:
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    policy = pyspiel.ChildSelectionPolicy.UCT
    return pyspiel.MCTSBot(
        GAME, evaluator, 2.0, 10**9, 1000, True, seed, False, policy, THEIR_SECONDS
    )


def play_game(ours: Side, seed: int, move_times: list[float]) -> Side | None:
    position, peer, bot = Position.start(Rules(variant="ultimate")), PeerGame(), new_bot(seed)
    while not position.outcome:
        if position.turn == ours:
            started = time.perf_counter()
            cell = choose_move(position, "unbeatable", OUR_SECONDS, seed)
            move_times.append(time.perf_counter() - started)
        else:
            cell = peer.ask(bot)
        position = position.play(cell)
        peer.play(cell)
    return position.outcome.winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    by_variant.warm_up()
    results: Counter[str] = Counter()
    move_times: list[float] = []
    for seed in range(games):
        ours = SIDES[seed % 2]
        winner = play_game(ours, seed, move_times)
        results[{ours: "won", other(ours): "lost", None: "drawn"}[winner]] += 1
    score = (results["won"] + results["drawn"] / 2) / games
    print(f"{results['won']} won, {results['drawn']} drawn, {results['lost']} lost: {score:.1%}")
    print(f"Longest move: {max(move_times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
