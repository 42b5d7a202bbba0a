import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.tictactoe.players import Guest, expect

ON_SQLITE = {"DATABASE_URL": "", "REDIS_URL": ""}


def test_a_household_plays_and_a_stop_tells_them_to_reconnect(new_server):
    site = new_server(host="0.0.0.0", **ON_SQLITE).start()
    network_host = re.search(r"Others on your network use http://(.+)/", site.log)[1]
    host = Guest(site)
    game = host.post("games", opponent="friend")
    with site.client(headers=host.headers) as client:
        assert client.get("/", headers={"Host": network_host}).status_code == 200
        assert f"http://{network_host}/games/" in client.get(f"/games/{game['id']}/").text

    second = site.manage("serve", "--port", 0, check=False)
    assert second.returncode == 1
    assert f"A server is already using {site.data_dir}" in second.stderr

    with host.socket(game) as connection:
        assert site.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            expect(connection, "nothing")
    assert closed.value.rcvd.code == 4503
    assert "Traceback" not in site.log
    assert not any(path.stat().st_mode & 0o077 for path in site.data_dir.iterdir())


def test_an_upgrade_is_backed_up_first_and_a_taken_port_is_explained(new_server, server):
    site = new_server(**ON_SQLITE)
    site.manage("migrate", "contenttypes")

    done = site.manage("serve", "--port", server.port, check=False)

    [copy] = (site.data_dir / "backups").iterdir()
    assert str(copy) in done.stdout
    with closing(sqlite3.connect(copy)) as database:
        apps = database.execute("SELECT DISTINCT app FROM django_migrations").fetchall()
    assert apps == [("contenttypes",)]
    assert done.returncode == 1
    assert "Choose another --host or --port" in done.stderr
