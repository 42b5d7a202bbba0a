import json
import threading
from contextlib import suppress

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed

from games.core.replies import State
from tests import plays
from tests.games.programs import Program, hear
from tests.server import wait_until

pytestmark = pytest.mark.usefixtures("committed_database")


@pytest.fixture(scope="module")
def pair(server):
    return Program(server), Program(server)


def test_a_game_by_http_and_socket(pair):
    x, o = pair
    state = x.invite(o, size=2)
    TypeAdapter(State).validate_python(state)
    with o.socket(state) as socket:
        assert hear(socket)["seats"] == ["O"]
        x.act(state, "move", cell=0)
        socket.send(json.dumps({"type": "move", "cell": 1, "version": hear(socket)["version"]}))
        x.act(hear(socket), "move", cell=3)
        end = hear(socket)
    assert (end["board"], end["winner"], end["reason"], end["line"]) == (
        "XO.X",
        "X",
        "line",
        [0, 3],
    )


def test_typed_words_work_in_any_case(pair):
    state = pair[0].post("/games", opponent=" Easy ", seat="x", variant="CLASSIC ")
    assert (state["opponent"], state["seats"], state["variant"]) == ("easy", ["X"], "classic")
    assert pair[0].get({"id": state["id"].upper()})["id"] == state["id"]


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/games", "{", 400, "JSON"),
        ("/games", "", 400, "required"),
        ("/games", "[]", 400, ""),
        ("/games", '{"opponent": "grandmaster"}', 400, "opponent"),
        ("/games", '{"opponent": "easy", "size": "3"}', 400, "size"),
        ("/games", '{"opponent": "easy", "size": 10}', 400, "size"),
        ("/games", '{"opponent": "easy", "seat": "Z"}', 400, "seat"),
        ("/games", '{"opponent": "easy", "variant": "portal", "size": 3}', 400, "Portal"),
        ("/games", '{"opponent": "friend", "clock": {"initial": 4}}', 400, "initial"),
        ("/games/", "{}", 404, "nothing at this address"),
        ("/games/ID", "{}", 405, "Use GET"),
        ("/games/nothing/join", "", 404, "no such game"),
        ("/games/ID/actions", '{"type": "move", "cell": true, "version": 0}', 400, "cell"),
        ("/games/ID/actions", '{"type": "move", "cell": "4", "version": 0}', 400, "cell"),
        ("/games/ID/actions", '{"type": "move", "cell": 4}', 400, "version"),
        ("/games/ID/actions", '{"type": "move", "cell": 4, "version": 7}', 409, "changed"),
        ("/games/ID/actions", '{"type": "fly", "version": 0}', 400, "fly"),
    ],
)
def test_bad_input_gets_a_clear_error(pair, path, body, status, words):
    state = pair[0].post("/games", opponent="local")
    response = pair[0].call("POST", path.replace("ID", state["id"]), content=body)
    assert (response.status_code, response.json()["type"]) == (status, "error")
    assert words in response.json()["message"]
    assert pair[0].get(state) == state


@pytest.mark.parametrize("halt", ["kill", "stop"])
def test_a_halted_server_loses_no_move_that_anyone_saw(new_server, halt):
    server = new_server().start()
    x, o = Program(server), Program(server)
    timed = x.invite(o, clock={"initial": 30})
    timed = o.act(x.act(timed, "move", cell=0), "move", cell=1)
    seen = {}

    def keep_moving():
        state = x.post("/games", opponent="local", size=9)
        with suppress(ConnectionClosed), x.socket(state) as socket:
            for _ in range(100_000):
                state = seen[state["id"]] = hear(socket)
                step = "undo" if len(state["moves"]) == 3 else "move"
                socket.send(
                    json.dumps(
                        {"type": step, "cell": state["legal"][0], "version": state["version"]}
                    )
                )

    players = [threading.Thread(target=keep_moving) for _ in range(6)]
    for player in players:
        player.start()
    wait_until(lambda: sum(state["version"] > 20 for state in list(seen.values())) == 6)
    owed = x.post("/games", opponent="unbeatable", size=9, seat="O")
    assert not getattr(server, halt)()  # `stop` gives the exit status
    for player in players:
        player.join()
    # An outage of an hour, without the wait.
    server.python(
        "from django.db.models import F; from games.models import Move, Pulse;"
        "Move.objects.update(at=F('at') - 3600, due=F('due') - 3600);"
        "Pulse.objects.update(last_alive=F('last_alive') - 3600);"
        "owed = Move.objects.filter(game__opponent='unbeatable');"
        "owed.update(at=F('at') - 10, due=F('due') - 10)"
    )
    server.start()

    assert "Traceback" not in server.log
    assert x.act(timed, "move", cell=2)["clock"]["X"] > 10
    assert all(x.get(state)["version"] >= state["version"] for state in seen.values())
    wait_until(lambda: len(x.get(owed)["moves"]) == 1)


def test_no_cache_may_keep_a_reply(client, alice):
    client.force_login(alice)
    for path in ("preferences", f"games/{plays.create(alice).game.id}"):
        assert "no-store" in client.get(f"/api/v1/{path}")["Cache-Control"]
