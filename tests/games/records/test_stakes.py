from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services import create_guest
from games.core.present import state_for
from games.models import Game
from tests import plays

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.mark.parametrize(
    ("spec", "pool", "unrated"),
    [
        ({}, "3x3", ""),
        ({"size": 9, "win_length": 5}, "large", ""),
        ({"variant": "ultimate"}, "ultimate", ""),
        ({"rated": False}, "", "casual"),
        ({"size": 4}, "", "board"),
        ({"variant": "decay"}, "", "variant"),
    ],
)
def test_what_is_rated(alice, bob, spec, pool, unrated):
    game = plays.online(alice, bob, **spec).game
    assert (game.pool, game.unrated) == (pool, unrated)


def test_a_guest_makes_a_game_unrated(alice):
    state = plays.online(alice, create_guest(address="127.0.0.1"))
    assert not state_for(state, None)["rated"]
    assert "guest" in state_for(state, None)["unrated"]


def test_a_pair_has_ten_rated_games_a_day(alice, bob, carol):
    pools = [plays.online(alice, bob).game.pool for _ in range(10)]
    assert pools == ["3x3"] * 10
    assert plays.online(bob, alice).game.unrated == "pair"
    assert plays.online(alice, carol).game.pool == "3x3"
    Game.objects.update(created_at=timezone.now() - timedelta(hours=25))
    assert plays.online(bob, alice).game.pool == "3x3"
