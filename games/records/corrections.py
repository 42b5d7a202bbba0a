"""Changes to records after the fact: a voided game, a guest who signs in, a deleted account."""

from django.db import transaction
from django.db.models import BigIntegerField
from django.db.models.functions import Cast
from django.utils import timezone

from accounts.models import User
from games.core.loading import games_with_players, states_of
from games.engine import SIDES
from games.models import Game, Score, Tally, Topic, played_by
from games.records import ratings, statistics
from games.records.history import each_state
from tictactoe.refusal import Refusal


@transaction.atomic
def void_game(*, game_id: str) -> None:
    """Take back what a game added to its players' records. Later games are not replayed."""
    if not Game.objects.filter(statistics.COUNTED, pk=game_id).update(voided=True):
        raise Refusal("not_voidable", "Only a finished game that still counts can be voided.")
    [state] = states_of(games_with_players().filter(pk=game_id))
    game = state.game
    game.voided = False  # as it was when it was counted
    statistics.subtract(statistics.entries_of(game, state.position))
    _take_back_ratings(game)
    for player in filter(None, map(game.player, SIDES)):
        _recount(player)


def move_records(guest: User, user: User) -> None:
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
        _recount(user, guest)


def forget_rival(user: User) -> None:
    """Remove an account that is being deleted from its opponents' head-to-head records."""
    rivals = Tally.objects.filter(topic=Topic.RIVAL)
    opponents = rivals.filter(user=user).values(opponent=Cast("key", BigIntegerField()))
    rivals.filter(user__in=opponents, key=str(user.pk)).delete()


def _take_back_ratings(game: Game) -> None:
    changes = {"X": game.x_change, "O": game.o_change}
    players = [game.x_player_id, game.o_player_id]
    scores = Score.objects.select_for_update().filter(user__in=players, pool=game.pool)
    for score in scores.order_by("id"):
        [side] = game.seats_of(score.user_id)
        if (change := changes[side]) is None:
            continue
        ratings.move_rating(score, score.mu - change, timezone.now())
        ratings.count_result(score, game, side, -1)
        if score.games:
            score.save()
        else:
            score.delete()


def _recount(player: User, *former_selves: User) -> None:
    statistics.recount_streaks(player, *former_selves)
    if not player.is_guest:
        ratings.update_ladder(player.pk)
