"""The site says when it cannot work, and recovers when it can."""

import sys
from concurrent.futures import Future

import pytest

from games.infra import scheduler
from tests.games.programs import Program
from tests.server import wait_until


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_full_disk_gives_503_until_there_is_room(new_server):
    import resource

    server = new_server(DATABASE_URL="").start()
    program = Program(server)
    state = program.post("/games", opponent="local")
    move = {"type": "move", "cell": 4, "version": state["version"]}
    room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
    with server.client(headers=program.headers) as client:
        health = client.get("/healthz")
        assert (health.status_code, health.json()["writing"]) == (503, "failing")
        replies = [
            client.post(f"/api/v1/games/{state['id']}/actions", json=move),
            client.post("/api/v1/games", json={"opponent": "easy"}),
            client.post("/api/v1/guests"),
            client.post("/api/v1/learner/train"),
        ]
        assert {(each.status_code, each.json()["code"]) for each in replies} == {
            (503, "unavailable")
        }
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        wait_until(lambda: client.get("/healthz").json()["writing"] == "ok")
    assert program.act(state, "move", cell=4)["moves"] == [4]


def test_a_search_that_could_not_load_is_reported(client, transactional_db, monkeypatch):
    failed = Future()
    failed.set_exception(ImportError())
    monkeypatch.setattr(scheduler, "_warm", failed)
    health = client.get("/healthz")
    assert (health.status_code, health.json()["search"]) == (503, "failing")
