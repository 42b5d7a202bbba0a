"""Keeps the running counts behind profiles and the ladder."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from django.db import connection
from django.db.models import Q

from accounts.models import User
from games.core.boards import Board, on_ladder
from games.engine import SIDES, Position, Side, other
from games.infra.write_queue import writes
from games.models import Game, Opponent, Statistic, Topic
from games.records import ladder

# The games that are in the counts. One device has nobody to credit.
COUNTED = Q(ended_at__isnull=False, scored=True, voided=False) & ~Q(opponent=Opponent.LOCAL)

# The ORM's upsert can replace a value but not add to it. This runs on both databases.
ADD = """
    INSERT INTO games_statistic AS stored
        (user_id, topic, key, wins, draws, losses, streak, best_streak)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (user_id, topic, key) DO UPDATE SET
        wins = stored.wins + excluded.wins,
        draws = stored.draws + excluded.draws,
        losses = stored.losses + excluded.losses,
        streak = CASE WHEN excluded.wins > 0 THEN stored.streak + 1 ELSE 0 END,
        best_streak = CASE WHEN excluded.wins > 0 AND stored.streak = stored.best_streak
            THEN stored.best_streak + 1 ELSE stored.best_streak END
"""


class Entry(NamedTuple):
    """An amount to add to one statistic."""

    user_id: int
    topic: str
    key: str
    wins: int
    draws: int
    losses: int


def result_for(game: Game, side: Side) -> tuple[int, int, int]:
    """The game as a count of wins, draws and losses."""
    return int(game.winner == side), int(not game.winner), int(game.winner == other(side))


def entries_of(game: Game, position: Position) -> list[Entry]:
    """What a finished game adds to its players' counts."""
    if game.opponent == Opponent.LOCAL:
        return []
    return [
        Entry(player.pk, topic.value, key, *result_for(game, side))
        for side in SIDES
        if (player := game.player(side))
        for topic, key in _subjects(game, position, side)
    ]


@writes
def count_game(game: Game, position: Position) -> None:
    if game.scored:
        add(entries_of(game, position))


@writes
def take_back(game: Game, position: Position) -> None:
    subtract(entries_of(game, position))
    for player in game.people:
        recount_streaks(player)


@writes
def add(entries: Sequence[Entry]) -> None:
    if not entries:
        return
    # A fixed order keeps two endings from deadlocking. The sort is stable, so streaks hold.
    rows = [(*entry, entry.wins, entry.wins) for entry in sorted(entries, key=lambda row: row[:3])]
    with connection.cursor() as cursor:
        cursor.executemany(ADD, rows)


@writes
def subtract(entries: Sequence[Entry]) -> None:
    add([e._replace(wins=-e.wins, draws=-e.draws, losses=-e.losses) for e in entries])
    users = {entry.user_id for entry in entries}
    Statistic.objects.filter(user__in=users, wins=0, draws=0, losses=0).delete()


@writes
def recount_streaks(user: User, *former_selves: User) -> None:
    """A streak cannot be subtracted from, so it is read again from the player's games."""
    ids = [player.pk for player in (user, *former_selves)]
    games = Game.objects.filter(COUNTED, Q(x_player__in=ids) | Q(o_player__in=ids))
    won = [
        winner == ("X" if x_player in ids else "O")
        for winner, x_player in games.order_by("ended_at").values_list("winner", "x_player")
    ]
    runs = [sum(run) for _, run in groupby(won)] or [0]
    overall = Statistic.objects.filter(user=user, topic=Topic.ALL)
    overall.update(streak=runs[-1], best_streak=max(runs))


def _subjects(game: Game, position: Position, side: Side) -> Iterator[tuple[Topic, str]]:
    board = Board.of(game)
    yield Topic.ALL, ""
    yield Topic.BOARD, board.key
    yield Topic.OPPONENT, str(game.opponent)
    yield Topic.SIDE, side
    marks = (action.cell for mover, action in position.turns() if mover == side)
    if not game.opening and (first := next((c for c in marks if c is not None), None)) is not None:
        yield Topic.FIRST_MOVE, f"{board.key}:{side}:{first}"
    if on_ladder(game):
        yield Topic.RUNG, ladder.rung_key(board, game.opponent)
    player, rival = game.player(side), game.player(other(side))
    if player and rival and not player.is_guest and not rival.is_guest:
        yield Topic.RIVAL, str(rival.pk)
