from accounts.models import User
from games.records.voiding import void_game
from tests.games.records.results import DRAWN, begin, finish, rated


def test_a_profile_links_only_to_finished_rated_games(client, alice, bob):
    public, voided = rated(alice, bob), rated(alice, bob)
    void_game(game_id=voided.pk)
    private = [finish(alice, bob), finish(alice, None, opponent="easy"), voided]
    private.append(begin(alice, bob, rated=True).game)
    for path in ("/players/alice/", "/players/ALICE/games/"):
        page = client.get(path).text
        assert public.pk in page
        assert [game for game in private if game.pk in page] == []


def test_each_picture_has_its_text(client, alice, bob):
    rated(alice, bob)
    finish(None, alice, DRAWN, opponent="hard")
    page = client.get("/players/alice/").text
    for text in (
        "From 1500 on",
        "1 won, 1 drawn, 0 lost",
        "<b>Row 1, column 1:</b> 1 won, 0 drawn, 0 lost",
        "<b>Row 2, column 2:</b> 0 won, 1 drawn, 0 lost",
        '<a href="/players/bob/">bob</a>',
    ):
        assert text in page
    assert (page.count('class="heat-map"'), page.count('class="curve"')) == (2, 1)


def test_first_moves_are_those_of_the_chosen_board_or_the_most_played(client, alice, bob):
    finish(alice, bob)
    finish(alice, bob)
    finish(alice, bob, (21, 5, 22, 6, 23, 7, 24), size=5, win_length=4)
    assert "Row 5, column 2" in client.get("/players/alice/?board=classic/5/4").text
    assert "Row 1, column 1" in client.get("/players/alice/?board=nonsense").text


def test_guests_and_banned_accounts_have_no_public_profile(client, alice, guest):
    User.objects.filter(pk=alice.pk).update(is_active=False)
    for name in ("alice", guest.username, "nobody", "%00"):
        assert client.get(f"/players/{name}/").status_code == 404
    client.force_login(guest)
    assert "No results yet" in client.get(f"/players/{guest.username}/").text
