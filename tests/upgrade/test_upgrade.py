"""Each saved site is upgraded by `tictactoe serve`, on the database that the tests run on."""

from types import SimpleNamespace

import pytest

from tests.server import ROOT, Server
from tests.tictactoe.players import log_in, sign_up
from tests.upgrade.comparing import lost_answers, lost_rows
from tests.upgrade.databases import SQLite
from tests.upgrade.formats import FORMATS, migration_digests
from tests.upgrade.questions import ask_again
from tests.upgrade.visitors import Visitor, visitors_of


@pytest.fixture(scope="module", params=FORMATS, ids=str)
def upgraded(request, tmp_path_factory):
    """The rows and answers are taken here, before any test can change them."""
    saved, site = request.param, Server(tmp_path_factory.mktemp("upgraded"))
    database = saved.put_into(site)
    before = database.rows()
    with site:
        people = visitors_of(site, saved.about)
        yield SimpleNamespace(
            saved=saved,
            site=site,
            database=database,
            people=people,
            ids={label: game["id"] for label, game in saved.about["games"].items()},
            before=before,
            after=database.rows(),
            answers=ask_again(saved.answers, people),
        )
    assert "Traceback" not in site.log


@pytest.mark.parametrize("saved", FORMATS, ids=str)
def test_no_released_migration_has_been_edited(saved):
    released, present = saved.about["migrations"], migration_digests(ROOT)
    edited = [name for name, digest in released.items() if present.get(name) != digest]
    assert released and not edited, "People have run these already. Add a migration instead."


def test_every_row_and_value_is_kept(upgraded):
    assert lost_rows(upgraded.before, upgraded.after) == []


def test_every_answer_is_the_same_and_games_between_people_end_as_they_would_have(upgraded):
    assert lost_answers(upgraded.saved.answers, upgraded.answers) == []


def test_sqlite_is_first_copied_as_it_was(upgraded):
    migrated = upgraded.before["django_migrations"] != upgraded.after["django_migrations"]
    copies = [SQLite(path).rows() for path in upgraded.site.data_dir.glob("backups/*")]
    expected = migrated and isinstance(upgraded.database, SQLite)
    assert copies == ([upgraded.before] if expected else [])


def test_the_computer_plays_on_in_each_of_its_games(upgraded):
    opponents = set()
    for game in upgraded.saved.about["games"].values():
        player = upgraded.people[game["players"][0]]
        before = player.state(game["id"])
        if before["status"] == "playing" and before["opponent"] not in ("friend", "local"):
            player.act(game["id"], "move", cell=before["legal"][0])
            after = player.after_the_computer(game["id"])
            assert after["moves"][:-1] == [*before["moves"], before["legal"][0]]
            if after["status"] != "over":
                assert player.act(game["id"], "resign")["status"] == "over"
            opponents.add(before["opponent"])
    assert opponents >= {"easy", "medium", "hard", "unbeatable", "learner", "adaptive"}


@pytest.mark.parametrize(
    ("label", "rated"),
    [
        ("rated invite", True),
        ("challenge", True),
        ("casual invite", False),
        ("guest's invite", False),
    ],
)
def test_an_invite_is_accepted_on_the_terms_that_it_offered(upgraded, label, rated):
    state = upgraded.people["carol"].call("POST", f"games/{upgraded.ids[label]}/join")
    assert (state["status"], state["rated"]) == ("playing", rated)
    assert "abort" in state["can"]


@pytest.mark.parametrize("kind", ["rated", "casual"])
def test_a_rematch_that_was_offered_continues_its_series(upgraded, kind):
    carol = upgraded.people["carol"]
    last = carol.act(upgraded.ids[f"{kind} rematch offered"], "rematch")
    state = carol.state(last["next"])
    assert state["rated"] == (kind == "rated")
    assert state["seats"] != last["seats"]
    assert state["tally"] == {"X": 0, "draw": 0, "O": 1}


@pytest.mark.parametrize(("name", "status"), [("alice", 200), ("boss", 200), ("mallory", 302)])
def test_a_password_still_opens_an_account_unless_it_is_banned(upgraded, name, status):
    with upgraded.site.client() as client:
        log_in(client, name)
        assert client.get("/accounts/data/").status_code == status


def test_a_guest_signs_up_and_keeps_their_games(upgraded):
    guest = upgraded.people["guest"]
    sign_up(guest.client, "latecomer")
    state = guest.state(upgraded.ids["guest and account"])
    assert (state["seats"], state["players"]["X"]["name"]) == (["X"], "latecomer")


def test_a_new_player_joins_an_old_one(upgraded):
    stranger = Visitor(upgraded.site)
    sign_up(stranger.client, "stranger")
    game = upgraded.people["bob"].call("POST", "games", opponent="friend")
    assert stranger.call("POST", f"games/{game['id']}/join")["rated"]


def test_a_database_from_a_newer_version_is_refused_untouched(new_server):
    site = new_server()
    database = FORMATS[-1].put_into(site)
    database.load(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999', '2100-01-01')"
    )
    before = database.rows()
    done = site.manage("serve", "--port", 0, check=False)
    assert done.returncode == 1
    assert "A newer version of the site" in done.stderr
    assert database.rows() == before
