from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from accounts.models import User
from games.models import Game
from tests.games.records.results import begin, finish, rated, score

GAMES = "/admin/games/game/"


@pytest.fixture(autouse=True)
def logged_in(client, admin):
    client.force_login(admin)


def found(client, **query):
    return list(client.get(GAMES, query).context["cl"].result_list)


def test_games_are_filtered_and_searched(client, alice, bob):
    online, computer = rated(alice, bob), finish(alice, None, opponent="easy")
    assert found(client) == [computer, online]
    assert found(client, q=" BOB ") == found(client, pool="3x3") == [online]
    assert found(client, q=f"https://example.org/games/{computer.pk}/") == [computer]
    assert found(client, opponent="easy", variant="classic") == [computer]
    assert found(client, voided__exact=1) == found(client, status="playing") == []


def test_a_game_is_drawn_and_cannot_be_edited_or_deleted(client, alice, bob):
    url = f"{GAMES}{rated(alice, bob).pk}"
    page = client.get(f"{url}/change/").text
    assert page.count('<td class="won">X</td>') == 3
    assert "X move: row 1, column 3" in page
    for action in ("change", "delete"):
        assert client.post(f"{url}/{action}/", {"post": "yes"}).status_code == 403


def test_a_game_in_play_keeps_its_secrets(client, alice, bob):
    game = begin(alice, bob, [0, 1, 8], variant="blind").game
    page = client.get(f"{GAMES}{game.pk}/change/").text
    assert page.count(">X</td>") + page.count(">O</td>") == 1
    assert "move: row" not in page
    assert str(game.seed) not in page
    for lookup in ("seed__gt", "log__cell"):
        assert client.get(GAMES, {lookup: 0}).status_code == 400


def test_voiding_asks_first(client, alice, bob):
    game = rated(alice, bob)
    assert "Void this game" in client.get(f"{GAMES}{game.pk}/change/").text
    request = {"action": "void", "_selected_action": game.pk}
    assert "Yes, void" in client.post(GAMES, request).text
    assert score(alice)
    assert "is void" in client.post(GAMES, request | {"confirmed": 1}, follow=True).text
    assert score(alice) is None
    assert "Only a finished" in client.post(GAMES, request | {"confirmed": 1}, follow=True).text


def test_staff_who_may_only_look_cannot_void(client, alice, bob):
    game = rated(alice, bob)
    User.objects.filter(pk=bob.pk).update(is_staff=True)
    bob.user_permissions.add(Permission.objects.get(codename="view_game"))
    client.force_login(bob)
    client.post(GAMES, {"action": "void", "_selected_action": game.pk, "confirmed": 1})
    assert score(alice).wins == 1


def test_scores_are_searched_and_go_only_with_their_user(client, alice, bob):
    rated(alice, bob)
    scores = client.get("/admin/games/score/", {"q": "Alice"}).context["cl"].result_list
    assert list(scores) == [score(alice)]
    assert client.post(f"/admin/games/score/{scores[0].pk}/delete/").status_code == 403
    client.post(f"/admin/accounts/user/{alice.pk}/delete/", {"post": "yes"})
    assert not User.objects.filter(pk=alice.pk).exists()


def test_a_long_list_is_counted_only_a_little_way_ahead(client):
    Game.objects.bulk_create(Game(opponent="local", size=3, win_length=3) for _ in range(250))
    assert "220+ games" in client.get(GAMES).text
    assert "250 games" in client.get(GAMES, {"p": 11}).text


def test_the_front_page_counts_games(client, alice, bob):
    begin(alice, bob)
    finish(alice, bob, created_at=timezone.now() - timedelta(days=3))
    context = client.get("/admin/").context
    assert (context["online"], context["live"]) == (0, 1)
    assert sum(count for _, count in context["days"]) == 2
    assert max(count for _, count in context["days"]) == 1
