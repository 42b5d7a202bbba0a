"""A player's statistics, read from running counts and never from their games."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext

from accounts.models import User
from games.core.boards import Board
from games.engine import SIDES
from games.models import Opponent, Pool, Score, Statistic, Topic
from games.models.score import GAMES

BOARDS_SHOWN = 6
RIVALS_SHOWN = 6


class FirstMoves(NamedTuple):
    """Where a player put their first mark on one board, playing one side."""

    board: Board
    side: str
    cells: dict[int, Statistic]


class Statistics(NamedTuple):
    overall: Statistic
    ratings: list[Score]
    ladder: Score | None
    boards: list[Board]  # the most played first
    by_board: list[tuple[str, Statistic]]
    by_opponent: list[tuple[str, Statistic]]
    by_side: list[tuple[str, Statistic]]
    first_moves: list[FirstMoves]
    rivals: list[tuple[str, Statistic]]


def statistics_of(user: User, board_key: str = "") -> Statistics:
    """First moves are given for one board: the one asked for, or else the most played."""
    topics = [Topic.ALL, Topic.BOARD, Topic.OPPONENT, Topic.SIDE]
    counts: dict[str, dict[str, Statistic]] = defaultdict(dict)
    for statistic in Statistic.objects.filter(user=user, topic__in=topics):
        counts[statistic.topic][statistic.key] = statistic
    scores = {score.pool: score for score in Score.objects.filter(user=user)}
    boards = sorted(counts[Topic.BOARD].values(), key=lambda statistic: -statistic.games)
    opponents = counts[Topic.OPPONENT]
    if boards and board_key not in counts[Topic.BOARD]:
        board_key = boards[0].key
    return Statistics(
        overall=counts[Topic.ALL].get("") or Statistic(),
        ladder=scores.pop(Pool.LADDER, None),
        ratings=[scores[pool] for pool in Pool.values if pool in scores],
        boards=[Board.from_key(statistic.key) for statistic in boards],
        by_board=_by_board(boards),
        by_opponent=[(str(name), opponents[k]) for k, name in Opponent.choices if k in opponents],
        by_side=[
            (gettext("As {side}").format(side=side), t)
            for side, t in sorted(counts[Topic.SIDE].items(), reverse=True)
        ],
        first_moves=_first_moves(user, Board.from_key(board_key)) if boards else [],
        rivals=_rivals(user),
    )


def _by_board(boards: list[Statistic]) -> list[tuple[str, Statistic]]:
    rows = [(Board.from_key(statistic.key).title, statistic) for statistic in boards[:BOARDS_SHOWN]]
    if rest := boards[BOARDS_SHOWN:]:
        others = Statistic(
            wins=sum(statistic.wins for statistic in rest),
            draws=sum(statistic.draws for statistic in rest),
            losses=sum(statistic.losses for statistic in rest),
        )
        rows.append((gettext("Other boards"), others))
    return rows


def _first_moves(user: User, board: Board) -> list[FirstMoves]:
    maps: dict[str, FirstMoves] = {side: FirstMoves(board, side, {}) for side in SIDES}
    for statistic in Statistic.objects.filter(
        user=user, topic=Topic.FIRST_MOVE, key__startswith=f"{board.key}:"
    ):
        _, side, cell = statistic.key.split(":")
        maps[side].cells[int(cell)] = statistic
    return [first_moves for first_moves in maps.values() if first_moves.cells]


def _rivals(user: User) -> list[tuple[str, Statistic]]:
    rivals = Statistic.objects.filter(user=user, topic=Topic.RIVAL)
    top = list(rivals.order_by(GAMES.desc())[:RIVALS_SHOWN])
    users = User.objects.filter(pk__in=[int(statistic.key) for statistic in top], is_active=True)
    names = {str(pk): name for pk, name in users.values_list("pk", "username")}
    return [(names[statistic.key], statistic) for statistic in top if statistic.key in names]
