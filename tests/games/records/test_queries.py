"""The number of queries behind each page, which must not grow with what the page lists."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.models import Block, Game
from tests.games.records.results import begin, finish, rated

# Two of each are for the session and its user.
QUERIES = {
    "/": 4,
    "/lobby/": 2,
    "/history/": 6,
    "/leaderboard/": 3,
    "/leaderboard/?pool=ladder": 4,
    "/players/admin/": 11,
    "/players/admin/games/": 6,
    "/blocked/": 3,
    "/accounts/settings/": 2,
    "/api/v1/history": 6,
    "/api/v1/leaderboard": 3,
    "/api/v1/challenges": 4,
    "/admin/": 18,
    "/admin/accounts/user/": 4,
    "/admin/games/game/": 4,
    "/admin/games/score/": 4,
    "/accounts/tokens/": 3,
    "/learn/learner/": 3,
    "/games/{game}/": 5,
    "/games/{game}/review/": 5,
    "/admin/games/game/{game}/change/": 6,
}


def add_opponents(player, numbers):
    for number in numbers:
        opponent = User.objects.create(username=f"opponent{number}")
        rated(player, opponent)
        finish(player, None, opponent="easy")
        finish(opponent, None, opponent="easy")
        begin(opponent, player, [4])
        Block.objects.create(blocker=player, blocked=opponent)


def queries(client, path):
    client.get(path)  # fills the caches that a process fills once
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200
    return len(made)


def test_each_page_takes_a_fixed_number_of_queries(client, admin):
    client.force_login(admin)
    for numbers in (range(1), range(1, 9)):
        add_opponents(admin, numbers)
        game = Game.objects.filter(pool="3x3").latest("created_at").id
        assert {path: queries(client, path.format(game=game)) for path in QUERIES} == QUERIES
