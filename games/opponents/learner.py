"""Changes to a player's Learner. The sync functions run inside the caller's transaction."""

from functools import partial

from accounts.models import User
from games.engine import Position, learner
from games.infra import write_queue
from games.models import Learner
from games.models.game import new_seed

GAMES_A_ROUND = 25  # a few milliseconds, as live moves share the writer
CURVE_POINTS = 200


def learn_from_game(user: User, position: Position, result: int) -> None:
    """`result` is the player's: 1, 0 or -1."""
    stored = _locked(user)
    table = stored.table
    learner.learn_from_game(table, position)
    stored.wins += result < 0
    stored.draws += result == 0
    stored.losses += result > 0
    _save(stored, table, by_practice=False)


async def train(*, user: User) -> Learner:
    """One round of self-play, unless there is nothing left to learn."""
    return await write_queue.write(partial(_practise, user), by=user)


async def reset(*, user: User) -> None:
    await write_queue.write(Learner.objects.filter(user=user).delete, by=user)


def adopt_learner(*, guest: User, user: User) -> None:
    """The account's Learner gains all that the guest's had learnt."""
    theirs = Learner.objects.filter(user=guest).first()
    if theirs is None:
        return
    ours = _locked(user)
    ours.curve = ours.curve or theirs.curve[:-1]
    ours.wins += theirs.wins
    ours.draws += theirs.draws
    ours.losses += theirs.losses
    ours.practice_games += theirs.practice_games
    _save(ours, learner.combined(ours.table, theirs.table), by_practice=theirs.curve[-1][2])


def _practise(user: User) -> Learner:
    stored = _locked(user)
    table = stored.table
    if learner.trained_share(table) < 1:
        learner.practise(table, GAMES_A_ROUND, new_seed())
        stored.practice_games += GAMES_A_ROUND
        _save(stored, table, by_practice=True)
    return stored


def _locked(user: User) -> Learner:
    return Learner.objects.select_for_update().get_or_create(user=user)[0]


def _save(stored: Learner, table: learner.Table, *, by_practice: bool) -> None:
    if len(stored.curve) >= CURVE_POINTS:
        stored.curve = stored.curve[1::2]
    stored.curve.append([stored.games, round(learner.safety(table), 4), by_practice])
    stored.values = table
    stored.save()
