import pytest
from django.db import transaction
from django.db.models import F

from games.core import events
from games.core.schemas import Clock, NewGame, Setup
from games.lobby import creating, invites, quick_match
from games.models import Block, Game, Seek
from tests.games.checks import refused
from tests.games.sockets import running_site
from tictactoe.refusal import Refusal

pytestmark = pytest.mark.usefixtures("committed_database")


@transaction.atomic
def seek(user, rating=None, **setup):
    pk = quick_match.seek(user=user, setup=Setup(**setup))
    if rating:
        Seek.objects.filter(pk=pk).update(rating=rating)
    return pk


@transaction.atomic
def pair(*seeks, gone=()):
    quick_match.pair_up(own=[*seeks, *gone], present=seeks)
    return [{game.x_player.username, game.o_player.username} for game in Game.objects.all()]


def test_nearest_rating_first_and_one_game_a_request(alice, bob, carol):
    seeks = seek(alice, 1500), seek(bob, 1400), seek(carol, 1520)
    assert pair(*seeks) == pair(*seeks) == [{"alice", "carol"}]
    assert Game.objects.get().pool == "3x3"


def test_the_gap_widens_with_waiting(alice, bob):
    seeks = seek(alice, 1000), seek(bob, 2400)
    assert pair(*seeks) == []
    Seek.objects.update(since=F("since") - 30)
    assert pair(*seeks) == [{"alice", "bob"}]


def test_board_and_clock_must_agree(alice, bob, carol, admin):
    seeks = seek(alice), seek(bob, size=5), seek(carol, clock=Clock(initial=60))
    assert pair(*seeks) == []
    assert pair(*seeks, seek(admin, size=5, win_length=4)) == [{"bob", "admin"}]


def test_never_oneself_a_blocked_player_or_one_who_has_left(alice, bob, carol):
    assert pair(seek(alice), seek(alice)) == []
    Block.objects.create(blocker=bob, blocked=alice)
    assert pair(seek(alice), seek(bob)) == []
    assert pair(seek(carol), gone=[seek(alice), seek(bob)]) == []
    Seek.objects.update(heard_at=F("heard_at") - 10)  # their process was killed
    assert pair(seek(carol)) == []


def test_a_request_that_was_taken_meanwhile_is_not_paired_again(alice, bob, carol):
    for user in (alice, bob, carol):
        seek(user)
    a, b, c = Seek.objects.order_by("pk")
    assert quick_match._start(a, b)
    assert not quick_match._start(b, c)
    assert (Game.objects.count(), Seek.objects.get(user=carol).game) == (1, None)


@pytest.mark.parametrize("mark", ["is_bot", "by_token"])
def test_bots_are_kept_out(alice, mark):
    setattr(alice, mark, True)
    with refused("bot"):
        seek(alice)


async def test_two_sockets_are_matched_and_one_that_closed_is_not(alice, bob, carol):
    async with running_site() as site:
        a, b, c = [await site.open("/ws/lobby/", user) for user in (alice, bob, carol)]
        await c.say("seek")
        await c.hear("seeking")
        await c.disconnect()
        await a.say("seek")
        await b.say("seek")
        game = await Game.objects.aget(pk=(await a.hear("matched"))["game"])
        await b.hear("matched", game=game.pk)
        assert {game.x_player_id, game.o_player_id} == {alice.pk, bob.pk}


async def test_challenges_and_the_lobby_are_pushed(alice, bob):
    async with running_site() as site:
        mine, visitor = await site.open("/ws/lobby/", bob), await site.open("/ws/lobby/")
        await mine.hear("inbox", challenges=[])
        await visitor.say("watch")
        await visitor.hear("lobby", challenges=[], online=1, players=["bob"])

        state = await creating.create_game(
            user=alice, spec=NewGame(opponent="friend", challenge="bob")
        )
        [card] = (await mine.hear("inbox"))["challenges"]
        assert (card["id"], card["can"]) == (state.game.id, ["join", "abort"])
        await invites.accept(game_id=state.game.id, user=bob)
        await mine.hear("inbox", challenges=[])

        state = await creating.create_game(user=alice, spec=NewGame(opponent="friend", listed=True))
        [card] = (await visitor.hear("lobby", games=[]))["challenges"]
        assert card["id"] == state.game.id


def test_a_pair_that_is_refused_does_not_hold_up_the_rest(alice, bob, carol, admin, monkeypatch):
    def not_alice(game):
        if alice in game.people:
            raise Refusal("no", "No.")

    monkeypatch.setattr(events.seated, "listeners", [not_alice])
    seeks = seek(alice), seek(bob), seek(carol, size=5), seek(admin, size=5)
    assert pair(*seeks) == [{"carol", "admin"}]
    assert Seek.objects.filter(game=None).count() == 2


def test_a_casual_search_meets_only_another_and_gives_a_casual_game(alice, bob, carol):
    with transaction.atomic():
        casual = [quick_match.seek(user=u, setup=Setup(), casual=True) for u in (alice, carol)]
    assert pair(seek(bob), *casual) == [{"alice", "carol"}]
    assert Game.objects.get().unrated == "casual"
