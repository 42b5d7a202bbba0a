import json

import pytest
from django.utils import timezone

from games.models import Block, Game
from games.records import history
from games.records.export import export
from tests.cast import make_user
from tests.games.records.results import DRAWN, O_WINS, begin, finish, rated


def listed(client, **query):
    return [game["id"] for game in client.get("/api/v1/history", query).json()["games"]]


def test_pages_hold_each_game_once_even_if_made_at_the_same_moment(client, alice, bob):
    seats = [(alice, bob), (bob, alice), (alice, alice)]
    games = [begin(*seats[n % 3]).game.pk for n in range(30)]
    client.force_login(alice)
    assert listed(client) == games[:-13:-1]
    Game.objects.update(created_at=timezone.now())
    seen, query = [], {}
    for _ in range(3):
        page = client.get("/api/v1/history", query).json()
        seen += [game["id"] for game in page["games"]]
        query = {"before": page["next"]}
    assert (seen, page["next"]) == (sorted(games, reverse=True), None)


def test_filters(client, alice, bob, carol):
    won, lost = finish(bob, alice, O_WINS).pk, finish(None, alice, opponent="hard").pk
    drawn, local = finish(alice, carol, DRAWN).pk, finish(alice, alice, opponent="local").pk
    large = begin(alice, None, opponent="easy", size=5, win_length=4, variant="portal").game.pk
    finish(bob, carol)
    client.force_login(alice)
    assert listed(client) == [large, local, drawn, lost, won]
    for query, expected in [
        ({"result": " Win "}, [won]),
        ({"result": "loss"}, [lost]),
        ({"result": "draw"}, [drawn]),
        ({"result": "unfinished"}, [large]),
        ({"opponent": "HARD"}, [lost]),
        ({"opponent": "computer"}, [large, lost]),
        ({"opponent": "friend", "result": "loss"}, []),
        ({"against": " Carol "}, [drawn]),
        ({"against": "nobody\0"}, []),
        ({"size": 5}, [large]),
        ({"variant": "portal"}, [large]),
    ]:
        assert listed(client, **query) == expected, query


@pytest.mark.parametrize(
    "query", ["size=10", "size=x", "result=maybe", "before=%00", "variant=%00"]
)
def test_a_bad_filter_is_refused(client, alice, query):
    client.force_login(alice)
    assert client.get(f"/history/?{query}").status_code == 400
    assert client.get(f"/api/v1/history?{query}").json()["code"] == "bad_input"


def test_the_page_draws_each_game_with_its_result(client, alice, bob):
    game = rated(alice, bob)
    begin(bob, alice, [4])
    client.force_login(alice)
    page = client.get("/history/?size=&result=").text
    assert page.count('class="mini-board"') == 2
    assert page.count('class="tile won"') == 3
    for text in (game.get_absolute_url(), "vs bob", f"+{game.x_change}", "Your turn"):
        assert text in page


def test_a_visitor_has_no_history(client, db):
    assert "No games yet" in client.get("/history/").text
    assert client.get("/api/v1/history").status_code == 401


def test_history_and_the_export_keep_the_secrets_of_a_game_in_play(client, alice, bob):
    game = begin(alice, bob, [0, 1, 8], variant="blind").game
    client.force_login(bob)
    [summary] = client.get("/api/v1/history").json()["games"]
    [exported] = export(bob)["games"]
    assert summary["board"] == exported["board"] == "........X"
    assert not {0, 1} & set(exported["moves"])
    assert str(game.seed) not in json.dumps([summary, exported], default=str)


def test_the_download_has_games_scores_and_statistics(client, alice, bob):
    game = rated(alice, bob)
    client.force_login(alice)
    data = json.loads(client.get("/accounts/data/").getvalue())
    assert [(each["id"], each["moves"]) for each in data["games"]] == [(game.pk, [0, 3, 1, 4, 2])]
    assert data["scores"][0]["wins"] == data["statistics"][0]["wins"] == 1


@pytest.mark.parametrize(
    ("typed", "opponents"),
    [
        (" EASY ", ["easy"]),
        ("o", ["friend"] * 2),
        ("AR", ["friend", "hard"]),
        ("%", []),
        ("ali", []),
    ],
)
def test_the_player_filter_finds_part_of_any_opponents_name(alice, bob, carol, typed, opponents):
    for rival, opponent in [(bob, "friend"), (carol, "friend"), (None, "easy"), (None, "hard")]:
        finish(alice, rival, opponent=opponent)
    finish(alice, alice, opponent="local")
    found = history.history(alice, history.Filters(against=typed)).games
    assert sorted(game.opponent for game in found) == opponents


def test_a_banned_name_is_on_nobody_elses_pages(client, alice):
    rude = make_user("rudeword")
    game = rated(alice, rude)
    Block.objects.create(blocker=alice, blocked=rude)
    rude.is_active = False
    rude.save()
    client.force_login(alice)
    for path in (
        *("/history/", "/players/alice/", "/players/alice/games/", "/blocked/", "/leaderboard/"),
        *(f"/games/{game.id}/", f"/games/{game.id}/review/", "/api/v1/history", "/accounts/data/"),
    ):
        page = client.get(path)
        assert (page.status_code, "rudeword" in page.text) == (200, False), path
    assert client.get("/api/v1/history?against=rude").json()["games"] == []


def test_our_games_are_only_those_against_that_very_player(client, alice, bob):
    ours, _ = finish(alice, bob), finish(alice, make_user("bobby"))
    client.force_login(alice)
    assert "/history/?player=bob" in client.get("/players/bob/").text
    assert [game["id"] for game in client.get("/history/?player=bob").context["games"]] == [ours.id]
