"""Two server processes on one PostgreSQL and one Redis, and what happens when each fails."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.backends import Postgres, Redis
from tests.server import ROOT, Server, cookie, cookie_header, new_database, wait_until
from tests.tictactoe.players import Guest, expect, log_in, move, submit

pytestmark = pytest.mark.scale


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with Postgres() as postgres, Redis() as redis, ExitStack() as servers:
        env = {
            "DATABASE_URL": new_database(postgres.url),
            "REDIS_URL": redis.url,
            "TICTACTOE_DATA_DIR": folder / "data",
            "TICTACTOE_RATE_LIMITS": "on",
            "TICTACTOE_TRUSTED_PROXIES": "127.0.0.1",
        }
        pair = [Server(folder / name, **env) for name in ("one", "two")]
        with ThreadPoolExecutor() as together:  # so both find the database empty
            one, two = together.map(servers.enter_context, pair)
        one.add_cast()
        yield SimpleNamespace(one=one, two=two, postgres=postgres, redis=redis)


@pytest.fixture
def x(cluster):
    return Guest(cluster.one)


@pytest.fixture
def o(cluster):
    return Guest(cluster.two)


def exchange(game, mover, watcher, cell):
    """Sends a move on one socket, and returns the state once both sockets have it."""
    mover.send(json.dumps(move(game, cell)))
    seen = [
        expect(each, "state", lambda state: cell in state["moves"]) for each in (mover, watcher)
    ]
    assert seen[0]["moves"] == seen[1]["moves"] == [*game["moves"], cell]
    return seen[0]


ALL_WELL = dict.fromkeys(["database", "writing", "search", "layer"], "ok")


def health(server):
    with server.client() as client:
        return client.get("/healthz").json()


def wait_until_healthy(*servers):
    wait_until(lambda: all(set(health(each).values()) == {"ok"} for each in servers))


def test_no_move_is_lost_when_a_process_then_redis_then_postgres_goes_down(cluster, x, o):
    game = x.invite(o, size=9)
    with o.socket(game) as o_socket:
        with x.socket(game) as x_socket:
            game = exchange(game, x_socket, o_socket, 0)
            cluster.one.kill()
        game = o.move(game, 80)
        cluster.one.start()

        with x.socket(game) as x_socket:
            game = exchange(game, x_socket, o_socket, 2)

            cluster.redis.stop()
            assert health(cluster.one) == ALL_WELL | {"layer": "failing"}
            assert Guest(cluster.one).play_alone([4])["moves"] == [4]
            game = exchange(game, o_socket, x_socket, 78)
            cluster.redis.start()
            wait_until_healthy(cluster.one, cluster.two)
            game = exchange(game, x_socket, o_socket, 4)

            cluster.postgres.stop()
            assert health(cluster.two) == ALL_WELL | {"database": "failing", "writing": "failing"}
            o_socket.send(json.dumps(move(game, 40)))
            expect(o_socket, "error")
            cluster.postgres.start()
            wait_until_healthy(cluster.one, cluster.two)
            game = exchange(game, o_socket, x_socket, 76)
            game = exchange(game, x_socket, o_socket, 6)

    assert x.state(game)["moves"] == o.state(game)["moves"] == [0, 80, 2, 78, 4, 76, 6]


def test_presence_crosses_processes(x, o):
    game = x.invite(o)
    with x.socket(game) as x_socket:
        with o.socket(game):
            expect(x_socket, "presence", lambda news: news["X"] and news["O"])
        expect(x_socket, "presence", lambda news: not news["O"])


def test_quick_match_pairs_players_on_different_processes_once(x, o):
    def seek(guest):
        url = f"{guest.server.ws_url}/ws/lobby/"
        with connect(url, additional_headers=guest.headers, proxy=None) as lobby:
            lobby.send('{"type": "seek", "size": 5}')
            for _ in range(60):
                if (news := json.loads(lobby.recv(timeout=60)))["type"] == "matched":
                    return news["game"]
                if news["type"] == "seeking":
                    lobby.send('{"type": "ping"}')
        pytest.fail("Never matched")

    with ThreadPoolExecutor() as together:
        first, second = together.map(seek, (x, o))
    assert first == second
    count = "print(Game.objects.filter(size=5).count())"
    assert x.server.python(f"from games.models import Game; {count}") == "1"


def test_a_flag_falls_once_though_both_processes_watch_the_clock(x, o):
    game = x.invite(o, clock={"initial": 5, "increment": 0})
    with x.socket(game) as x_socket, o.socket(game) as o_socket:
        game = exchange(exchange(game, x_socket, o_socket, 0), o_socket, x_socket, 4)
        for each in (x_socket, o_socket):
            end = expect(each, "state", lambda state: state["status"] == "over")
            assert (end["winner"], end["reason"]) == ("O", "timeout")
    assert x.state(game)["version"] == game["version"] + 1


def test_the_computer_answers_once_whichever_process_is_watching(cluster, x):
    game = x.post("games", opponent="easy")
    with x.socket(game) as here, x.at(cluster.two).socket(game) as there:
        here.send(json.dumps(move(game, 4)))
        replies = [expect(each, "state", lambda s: len(s["moves"]) > 1) for each in (here, there)]
    assert replies[0]["moves"] == replies[1]["moves"] == x.state(game)["moves"]
    assert len(replies[0]["moves"]) == 2


def test_a_limit_reached_on_one_process_holds_on_the_other(cluster):
    def refuses(server):
        with server.client(headers={"X-Forwarded-For": "192.0.2.1"}) as client:
            return client.post("/api/v1/guests").status_code == 429

    wait_until(lambda: refuses(cluster.one))
    assert refuses(cluster.two) or not refuses(cluster.one)  # unless the period has just ended


def test_a_logout_on_one_process_closes_the_socket_on_the_other(cluster):
    with cluster.one.client() as client:
        log_in(client, "alice")
        token = {"X-CSRFToken": cookie(client.cookies, "csrftoken")}
        game = client.post("/api/v1/games", json={"opponent": "local"}, headers=token).json()
        with connect(
            f"{cluster.two.ws_url}/ws/games/{game['id']}/",
            origin=cluster.two.url,
            additional_headers={"Cookie": cookie_header(client.cookies)},
            proxy=None,
        ) as socket:
            assert expect(socket, "state")["seats"] == ["X", "O"]
            submit(client, "/accounts/logout/")
            with pytest.raises(ConnectionClosed) as closed:
                expect(socket, "nothing")
    assert closed.value.rcvd.code == 4401


def test_a_site_moves_from_sqlite_to_postgres_as_the_docs_say(cluster, new_server):
    site = new_server(DATABASE_URL="", REDIS_URL="")
    site.manage("migrate")
    site.manage("demo", "--users", 10, "--games", 40)
    site.add_cast().start()
    guest = Guest(site)
    game = guest.play_alone([4, 0])
    with site.client() as browser:
        log_in(browser, "alice")
        leaderboard = browser.get("/api/v1/leaderboard").raise_for_status().json()
        site.stop()

        docs = (ROOT / "docs/deploy.md").read_text()
        dump, migrate, load = re.findall(
            r"^tictactoe ((?:dumpdata|migrate|loaddata).*)", docs, re.M
        )
        site.manage(*dump.split())
        site.env["DATABASE_URL"] = new_database(cluster.postgres.url)
        site.manage(*migrate.split())
        site.manage(*load.split())
        site.start()

        assert browser.get("/api/v1/leaderboard").json() == leaderboard
        assert "alice" in browser.get("/").text
    assert guest.move(game, 8)["moves"] == [4, 0, 8]
    assert Guest(site).play_alone([1])["moves"] == [1]
