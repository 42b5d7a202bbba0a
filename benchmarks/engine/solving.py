"""Measures with a right answer."""

import random
from collections.abc import Sequence
from itertools import product

from benchmarks.engine import peers
from benchmarks.engine.players import Player, Report, Sample, level, line_weight, play_out, timed
from games.engine import Position, Rules, analyse, choose_move
from games.engine.book import BOARDS
from games.engine.search.loading import load
from games.engine.search.proof import plies_to_win
from games.engine.search.weak import may_win
from tests.positions import set_names, solved

PEERS = {
    (3, 3): (peers.easy_ai, peers.open_spiel_alpha_beta),
    (4, 3): (peers.easy_ai, peers.open_spiel_alpha_beta),
    (4, 4): (peers.easy_ai,),
}


def proofs(sample: Sample) -> Report:
    """Time to prove the empty board and its usual openings, with a cold table."""
    for size, length in (3, 3), (4, 3), (4, 4), (5, 4), (6, 4), (7, 4), (6, 5), (8, 6):
        start = Position.start(Rules(size, length))
        analysis, seconds = timed(analyse, start, 10.0, False, 0)
        openings = _usual_openings(start)
        openings = openings[: sample(len(openings))]
        results = [timed(analyse, each, 10.0, False, 0) for each in openings]
        proven = sum(each.value is not None for each, _ in results)
        slowest = max(taken for _, taken in results)
        yield (
            f"{size}/{length}: value {analysis.value} in {seconds:.4f} s;"
            f" {proven} of {len(results)} openings proven, the slowest in {slowest:.3f} s"
        )
        for peer in PEERS.get((size, length), ()):
            taken = timed(peer, start)[1]
            yield f"     {peer.__name__}: {taken:.3f} s, {taken / seconds:.0f} times as long"


def _usual_openings(start: Position) -> list[Position]:
    """A first move on or beside the centre, alone and with each reply that touches it."""
    size = start.rules.size
    middle = size // 2
    openings = []
    for row, column in (
        (middle, middle),
        (middle, min(middle + 1, size - 1)),
        (middle + 1, middle + 1),
    ):
        first = start.play(row * size + column)
        around = product(
            range(row - 1, min(row + 2, size)), range(column - 1, min(column + 2, size))
        )
        openings += [
            first,
            *(first.play(r * size + c) for r, c in around if (r, c) != (row, column)),
        ]
    return openings


def best(sample: Sample) -> Report:
    """Solved positions answered with a best move, at 100 ms."""
    players = level("unbeatable", 0.1), peers.open_spiel_mcts(0.1)
    right, total = 0, 0
    for name in set_names("best-*"):
        cases = solved(name)[: sample(50)]
        ours, theirs = (sum(each(c.position, 0) in c.best for c in cases) for each in players)
        right, total = right + ours, total + len(cases)
        yield f"{name}: {ours / len(cases):.0%} (OpenSpiel MCTS {theirs / len(cases):.0%})"
    yield f"overall: {right / total:.1%}"


def threats(sample: Sample) -> Report:
    """Forced wins finished within `win_in` plies, at 100 ms a move, against Unbeatable."""
    player = level("unbeatable", 0.1)
    for name in set_names("threats-*"):
        cases, won = solved(name)[: sample(50)], 0
        for case in cases:
            end = play_out(case.position, player, player, 0)
            in_time = len(end.moves) - len(case.moves) <= case.win_in
            won += in_time and end.outcome.winner == case.position.mover
        yield f"{name}: {won / len(cases):.0%}"


def draws(sample: Sample) -> Report:
    """Moves on the drawn boards, at 1 s, each checked by a proof of the position it leaves."""
    return _draws(sample, [(3, 3), (4, 4), (5, 4), (6, 5), (8, 6)])


def book(sample: Sample) -> Report:
    """The same as `draws`, on the boards that have a book."""
    return _draws(sample, BOARDS)


def _draws(sample: Sample, boards: Sequence[tuple[int, int]]) -> Report:
    rivals = [level("medium"), level("hard"), line_weight, level("unbeatable", 0.005)]
    for size, length in boards:
        start, referee, games = Position.start(Rules(size, length)), _Referee(), sample(200)
        for seed in range(games):
            rival = _sometimes_random(rivals[seed // 2 % len(rivals)])
            play_out(start, *((referee, rival) if seed % 2 else (rival, referee)), seed)
        yield (
            f"{size}/{length}: {games} games, {len(referee.times)} moves, {referee.unproven} not"
            f" proven to hold, the slowest in {max(referee.times):.3f} s"
        )


class _Referee:
    """Plays as Unbeatable, and keeps the record."""

    def __init__(self) -> None:
        self.times: list[float] = []
        self.unproven = 0

    def __call__(self, position: Position, seed: int) -> int:
        cell, seconds = timed(choose_move, position, "unbeatable", 1.0, seed)
        self.times.append(seconds)
        after = position.play(cell)
        self.unproven += not after.outcome and not _cannot_win(after)
        return cell


def _cannot_win(position: Position) -> bool:
    """Proven afresh for the side to move, without the book."""
    s = load(position)
    s.node_limit = 100_000_000
    wins = may_win(s, 0, 0, 0) and plies_to_win(s, 0, 0, 0)
    return not wins and s.nodes < s.node_limit


def _sometimes_random(player: Player) -> Player:
    """The player, but at random for half of its first two moves."""

    def varied(position: Position, seed: int) -> int:
        wanders = len(position.moves) < 4 and random.Random(seed).random() < 0.5
        return (level("easy") if wanders else player)(position, seed + 1)

    return varied
