from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from games.core import events
from games.models import Game, Score, Statistic
from games.records.history import each_state


def records():
    results = ("wins", "draws", "losses")
    scores = Score.objects.values_list("user", "pool", "mu", *results)
    return set(scores), set(
        Statistic.objects.values_list("user", "topic", "key", "streak", *results)
    )


def test_the_games_are_legal_and_scored_as_real_ones_are(admin):
    call_command("demo", users=6, games=60, verbosity=0, stdout=StringIO())
    assert (User.objects.count(), Game.objects.count()) == (7, 60)
    assert [user for user in User.objects.all() if user.has_usable_password()] == [admin]
    made = records()
    Score.objects.all().delete()
    Statistic.objects.all().delete()
    for state in each_state(Game.objects.all()):
        game = state.game
        assert (state.result.winner or "", state.position.board) == (game.winner, game.board)
        events.ended.publish(game, state.position)
    assert records() == made


def test_a_site_with_players_is_refused(alice):
    with pytest.raises(CommandError, match="has players already"):
        call_command("demo")
    assert User.objects.count() == 1


def test_one_player_is_too_few(db):
    with pytest.raises(CommandError, match="--users"):
        call_command("demo", users=1)
