"""Each player's own Learner, as it is stored."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine import Position, learner
from games.infra import write_queue
from games.infra.write_queue import writes
from games.models import Game, Learner, Opponent
from games.models.game import new_seed
from tictactoe.refusal import Refusal

GAMES_A_ROUND = 25  # a few milliseconds, as live moves share the writer
CURVE_POINTS = 200


def learner_of(user_id: int | None) -> Learner:
    """A player who has none yet gets a naive one, which is not saved."""
    return Learner.objects.filter(pk=user_id).first() or Learner()


def refuse_other_boards(game: Game) -> None:
    if game.opponent == Opponent.LEARNER and not learner.can_play(game.rules):
        raise Refusal("invalid_rules", _("The Learner plays only classic 3×3."))


@writes
def learn_from_game(game: Game, position: Position) -> None:
    if game.opponent != Opponent.LEARNER or not game.scored or not game.people:
        return
    stored = _locked(game.people[0])
    table = stored.table
    learner.learn_from_game(table, position)
    stored.wins += game.winner == game.computer_side
    stored.draws += not game.winner
    stored.losses += game.winner not in ("", game.computer_side)
    _save(stored, table, by_practice=False)


async def train(*, user: User) -> Learner:
    """One round of self-play, unless there is nothing left to learn."""
    return await write_queue.write(partial(_practise, user), by=user)


async def reset(*, user: User) -> None:
    await write_queue.write(Learner.objects.filter(user=user).delete, by=user)


@writes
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


def export(user: User) -> dict[str, object]:
    fields = ("values", "curve", "wins", "draws", "losses", "practice_games")
    return {"learner": Learner.objects.filter(user=user).values(*fields).first()}


@writes
def _practise(user: User) -> Learner:
    stored = _locked(user)
    table = stored.table
    if learner.trained_share(table) < 1:
        learner.practise(table, GAMES_A_ROUND, new_seed())
        stored.practice_games += GAMES_A_ROUND
        _save(stored, table, by_practice=True)
    return stored


@writes
def _locked(user: User) -> Learner:
    return Learner.objects.select_for_update().get_or_create(user=user)[0]


@writes
def _save(stored: Learner, table: learner.Table, *, by_practice: bool) -> None:
    if len(stored.curve) >= CURVE_POINTS:
        stored.curve = stored.curve[1::2]
    right, out_of = learner.right_values(table), len(learner.all_keys())
    stored.curve.append([stored.games, right, by_practice, out_of])
    stored.values = table
    stored.save()
