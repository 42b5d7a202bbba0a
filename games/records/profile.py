"""A player's statistics, read from running tallies and never from their games."""

from collections import defaultdict
from typing import NamedTuple

from accounts.models import User
from games.core.boards import Board
from games.engine import SIDES
from games.models import Opponent, Pool, Score, Tally, Topic
from games.models.score import GAMES

BOARDS_SHOWN = 6
RIVALS_SHOWN = 6


class Openings(NamedTuple):
    """Where a player put their first mark on one board, playing one side."""

    board: Board
    side: str
    cells: dict[int, Tally]


class Statistics(NamedTuple):
    overall: Tally
    ratings: list[Score]
    ladder: Score | None
    boards: list[Board]  # the most played first
    by_board: list[tuple[str, Tally]]
    by_opponent: list[tuple[str, Tally]]
    by_side: list[tuple[str, Tally]]
    openings: list[Openings]
    rivals: list[tuple[str, Tally]]


def statistics_of(user: User, board_key: str = "") -> Statistics:
    """First moves are given for one board: the one asked for, or else the most played."""
    topics = [Topic.ALL, Topic.BOARD, Topic.OPPONENT, Topic.SIDE]
    tallies: dict[str, dict[str, Tally]] = defaultdict(dict)
    for tally in Tally.objects.filter(user=user, topic__in=topics):
        tallies[tally.topic][tally.key] = tally
    scores = {score.pool: score for score in Score.objects.filter(user=user)}
    boards = sorted(tallies[Topic.BOARD].values(), key=lambda tally: -tally.games)
    opponents = tallies[Topic.OPPONENT]
    if boards and board_key not in tallies[Topic.BOARD]:
        board_key = boards[0].key
    return Statistics(
        overall=tallies[Topic.ALL].get("") or Tally(),
        ladder=scores.pop(Pool.LADDER, None),
        ratings=[scores[pool] for pool in Pool.values if pool in scores],
        boards=[Board.from_key(tally.key) for tally in boards],
        by_board=_by_board(boards),
        by_opponent=[(str(name), opponents[k]) for k, name in Opponent.choices if k in opponents],
        by_side=[
            (f"As {side}", t) for side, t in sorted(tallies[Topic.SIDE].items(), reverse=True)
        ],
        openings=_openings(user, Board.from_key(board_key)) if boards else [],
        rivals=_rivals(user),
    )


def _by_board(boards: list[Tally]) -> list[tuple[str, Tally]]:
    rows = [(Board.from_key(tally.key).title, tally) for tally in boards[:BOARDS_SHOWN]]
    if rest := boards[BOARDS_SHOWN:]:
        others = Tally(
            wins=sum(tally.wins for tally in rest),
            draws=sum(tally.draws for tally in rest),
            losses=sum(tally.losses for tally in rest),
        )
        rows.append(("Other boards", others))
    return rows


def _openings(user: User, board: Board) -> list[Openings]:
    maps: dict[str, Openings] = {side: Openings(board, side, {}) for side in SIDES}
    for tally in Tally.objects.filter(
        user=user, topic=Topic.OPENING, key__startswith=f"{board.key}:"
    ):
        _, side, cell = tally.key.split(":")
        maps[side].cells[int(cell)] = tally
    return [openings for openings in maps.values() if openings.cells]


def _rivals(user: User) -> list[tuple[str, Tally]]:
    rivals = Tally.objects.filter(user=user, topic=Topic.RIVAL)
    top = list(rivals.order_by(GAMES.desc())[:RIVALS_SHOWN])
    users = User.objects.filter(pk__in=[int(tally.key) for tally in top], is_active=True)
    names = {str(pk): name for pk, name in users.values_list("pk", "username")}
    return [(names[tally.key], tally) for tally in top if tally.key in names]
