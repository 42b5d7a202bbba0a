"""Finished games, made quickly: a real log and the real ending, without the event loop."""

from django.db import transaction

from games.core.state import advance, replay
from games.engine import rating_pool
from games.models import Game, Move, Score, Statistic
from games.play.ending import record_ending

X_WINS = (0, 3, 1, 4, 2)
O_WINS = (0, 3, 1, 4, 8, 5)
DRAWN = (0, 4, 8, 1, 7, 6, 2, 5, 3)


def begin(x, o, cells=(), *, opponent="friend", size=3, win_length=3, rated=False, **fields):
    game = Game(
        x_player=x, o_player=o, opponent=opponent, size=size, win_length=win_length, **fields
    )
    game.computer_side = "X" if x is None else "O" if o is None else ""
    game.pool = rating_pool(game.rules) if rated else ""
    game.save()
    kinds = ["open", "join"] if game.is_online else ["open"]
    rows = [Move(game=game, version=n, kind=kind, at=1) for n, kind in enumerate(kinds)]
    state = replay(game, rows)
    for cell in cells:
        rows.append(
            Move(game=game, version=len(rows), kind="move", seat=state.turn, cell=cell, at=1)
        )
        state = advance(state, rows[-1])
    Move.objects.bulk_create(rows)
    return state


@transaction.atomic
def finish(x, o, cells=X_WINS, **fields):
    return record_ending(begin(x, o, cells, **fields))


def rated(x, o, cells=X_WINS, **fields):
    return finish(x, o, cells, rated=True, **fields)


def score(user, pool="3x3"):
    return Score.objects.filter(user=user, pool=pool).first()


def statistics_of(user):
    rows = Statistic.objects.filter(user=user)
    return {f"{t.topic} {t.key}".strip(): (t.wins, t.draws, t.losses) for t in rows}


def streaks(user):
    return Statistic.objects.values_list("streak", "best_streak").get(user=user, topic="all")
