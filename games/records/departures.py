"""What becomes of records when their player turns into an account, or is deleted."""

from django.db.models import BigIntegerField
from django.db.models.functions import Cast

from accounts.models import User
from games.engine import SIDES
from games.infra.write_queue import writes
from games.models import Game, Statistic, Topic, played_by
from games.records import ladder, statistics
from games.records.history import each_state


@writes
def adopt_records(*, guest: User, user: User) -> None:
    """Count a guest's finished games for their account. Call it before the games are reseated."""
    games = Game.objects.filter(statistics.COUNTED, played_by(guest))
    before: list[statistics.Entry] = []
    after: list[statistics.Entry] = []
    for state in each_state(games):
        game = state.game
        before += statistics.entries_of(game, state.position)
        if not game.seats_of(user.pk):
            game.x_player, game.o_player = (
                user if player == guest else player for player in map(game.player, SIDES)
            )
            after += statistics.entries_of(game, state.position)
    # A game against oneself counts for nobody.
    games.filter(played_by(user)).update(scored=False)
    # An opponent's results stand as they are, but they gain a rival.
    statistics.subtract([entry for entry in before if entry.user_id == user.pk])
    statistics.add([e for e in after if e.user_id == user.pk or e.topic == Topic.RIVAL])
    if before:
        statistics.recount_streaks(user, guest)
        ladder.update_ladder(user)


@writes
def forget_rival(*, user: User) -> None:
    """Remove an account that is being deleted from its opponents' head-to-head records."""
    rivals = Statistic.objects.filter(topic=Topic.RIVAL)
    opponents = rivals.filter(user=user).values(opponent=Cast("key", BigIntegerField()))
    rivals.filter(user__in=opponents, key=str(user.pk)).delete()
