import pytest

from accounts.models import User
from games.models import Score
from games.records import leaderboard
from tests.games.records.results import DRAWN, finish, rated


def table(client, **query):
    return client.get("/api/v1/leaderboard", query).json()


def crowd(count, mu, **fields):
    first = User.objects.count()
    users = User.objects.bulk_create(User(username=f"p{first + n}", **fields) for n in range(count))
    Score.objects.bulk_create(Score(user=user, pool="3x3", mu=mu, wins=10) for user in users)
    return [user.username for user in users]


def test_provisional_players_come_after_the_rest(client, alice, bob):
    rated(alice, bob)
    [established] = crowd(1, 900)
    rows = [(row["rank"], row["name"], row["provisional"]) for row in table(client)["players"]]
    assert rows == [(1, established, False), (2, "alice", True), (3, "bob", True)]


def test_ranks_run_on_across_pages_and_skip_bots_and_banned_accounts(client, alice, bob):
    crowd(2, 2000, is_bot=True)
    crowd(2, 1600, is_active=False)
    names = crowd(25, 1600)
    rated(alice, bob)
    client.force_login(bob)
    first = table(client)
    second = table(client, after=first["next"])
    rows = [(row["rank"], row["name"]) for row in first["players"] + second["players"]]
    assert rows == list(enumerate([*names, "alice", "bob"], 1))
    assert first["me"] == second["me"] == second["players"][-1]
    assert second["next"] is None
    for query in ({}, {"after": first["next"]}):
        assert client.get("/leaderboard/", query).text.count('<tr class="me">') == 1


def test_a_rank_off_the_page_costs_three_queries(alice, bob, django_assert_num_queries):
    crowd(25, 1600)
    rated(alice, bob)
    with django_assert_num_queries(1 + 3):
        assert leaderboard.table(leaderboard.Place(), bob).mine.rank == 27


def test_the_ladder_lists_accounts_and_shows_a_guest_their_rungs(client, alice, bob, guest):
    finish(alice, None, opponent="easy")
    finish(bob, None, DRAWN, opponent="unbeatable")
    finish(guest, None, opponent="hard")
    client.force_login(guest)
    ladder = table(client, pool=" Ladder")
    assert [(row["name"], row["rating"]) for row in ladder["players"]] == [
        ("bob", 12),
        ("alice", 2),
    ]
    assert ladder["me"] is None
    assert client.get("/leaderboard/?pool=ladder").text.count('<td class="win">') == 1


@pytest.mark.parametrize("query", ["pool=chess", "after=-1", f"after={10**30}"])
def test_a_bad_place_is_refused(client, db, query):
    assert client.get(f"/leaderboard/?{query}").status_code == 400
    assert client.get(f"/api/v1/leaderboard?{query}").json()["code"] == "bad_input"
