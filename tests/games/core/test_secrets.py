"""Two games that differ only in their secrets must look the same, wherever anyone looks."""

import re
from itertools import count

import pytest
from asgiref.sync import async_to_sync
from django.test import Client

from games.core.present import state_for
from games.engine import Position, Rules
from games.live import rooms
from games.models import Game, Move
from games.records.export import export
from tests import plays
from tests.games.sockets import running_site

pytestmark = pytest.mark.usefixtures("committed_database")

CSRF_TOKEN = re.compile(r"\b[A-Za-z0-9]{64}\b")


@pytest.fixture(autouse=True)
def no_limits(settings):
    settings.RATE_LIMITS = False


async def from_sockets(state, user):
    async with running_site() as site:
        game, lobby = await site.watch(state, user), await site.open("/ws/lobby/", user)
        await lobby.say("watch")
        for cell in range(3):  # stale, so only the refusal can be learned from
            await game.say("move", cell=cell, version=0)
        errors = [await game.hear("error") for _ in range(3)]
        return [game.first, errors, (await lobby.hear("lobby"))["games"]]


def all_seen_by(user, state):
    game = state.game.id
    rooms.rooms.clear()
    browser = Client()
    if user:
        browser.force_login(user)
    paths = [
        *("/", "/lobby/", "/history/", "/players/alice/", "/players/alice/games/"),
        *(f"/games/{game}/", f"/games/{game}/review/", f"/learn/?game={game}"),
        *(f"/api/v1/games/{game}", f"/api/v1/games/{game}/replay", "/api/v1/history"),
        *("/admin/games/game/", f"/admin/games/game/{game}/change/"),
    ]
    replies = {path: browser.get(path) for path in paths}
    for call in ("hint", "assist", "review", "fork"):
        path = f"/api/v1/games/{game}/{call}"
        replies[path] = browser.post(path, {"ply": 1, "version": state.version}, "application/json")
    seen = {path: CSRF_TOKEN.sub("", reply.text) for path, reply in replies.items()}
    assert str(state.game.seed) not in str(seen)
    exported = user and export(user)
    return seen | {"export": exported, "sockets": async_to_sync(from_sockets)(state, user)}


def rewrite(state, *, seed, **rows):
    Game.objects.update(seed=seed)
    for version, fields in rows.items():
        Move.objects.filter(version=int(version[1:])).update(**fields)
    rooms.rooms.clear()
    return plays.stored(state)


def test_blind_shows_nobody_a_hidden_mark_until_the_end(alice, bob, admin):
    viewers = (alice, bob, admin, None)
    one = plays.play(plays.online(alice, bob, variant="blind", listed=True), 0, 7, 12)
    before = [all_seen_by(user, one) for user in viewers]
    other = rewrite(one, seed=2**61 + 7, v2={"cell": 3}, v3={"cell": 21})
    assert other.position.board != one.position.board
    assert [all_seen_by(user, other) for user in viewers] == before

    ended = plays.act(other, bob, "resign")
    assert all_seen_by(None, ended)["sockets"][0]["moves"] == [3, 21, 12]


def test_a_peek_is_the_peekers_alone_and_runs_out(alice, bob, later):
    def flashes():
        return [
            "flash" in state_for(plays.stored(state), pk)["cues"] for pk in (alice.pk, bob.pk, None)
        ]

    state = plays.play(plays.online(alice, bob, variant="blind"), 0, 7)
    plays.act(state, alice, "peek")
    assert flashes() == [True, False, False]
    later(3)
    assert flashes() == [False, False, False]


def seed_where(x_may_cheat, o_may_cheat):
    def who_may(seed):
        start = Position.start(Rules(variant="cheater", seed=seed))
        return ["cheat" in at.view(at.turn).actions for at in (start, start.play(0))]

    return next(seed for seed in count(2**60) if who_may(seed) == [x_may_cheat, o_may_cheat])


def test_cheater_shows_nobody_which_mark_was_the_cheat_or_who_may_cheat(alice, bob, admin):
    game = plays.online(alice, bob, variant="cheater", listed=True)
    honest = rewrite(game, seed=seed_where(False, False))
    before = [all_seen_by(user, honest) for user in (bob, None)]
    tempted = rewrite(game, seed=seed_where(True, False))
    assert [all_seen_by(user, tempted) for user in (bob, None)] == before

    one = plays.act(tempted, alice, "move", cell=0, cheat=9)
    before = [all_seen_by(user, one) for user in (alice, bob, admin, None)]
    other = rewrite(one, seed=seed_where(True, False), v2={"cell": 9, "cheat": 0})
    assert [all_seen_by(user, other) for user in (alice, bob, admin, None)] == before


@pytest.mark.parametrize(("variant", "action"), [("blind", "peek"), ("cheater", "call")])
def test_a_variants_own_action_keeps_its_place_on_the_other_sides_turn(alice, bob, variant, action):
    seen = state_for(plays.online(alice, bob, variant=variant), bob.pk)
    assert (seen["allows"], action in seen["can"]) == ([action], False)
