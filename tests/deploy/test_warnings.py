"""What Python and Django say they will stop supporting. `make test-newest` hears it first."""

import json
import re
import sysconfig

import django

from tests.tictactoe.players import X_WINS, Guest, expect, move, sign_up, submit

WARNING = re.compile(
    r"^(?:.* py\.warnings: )?(\S.*):\d+: \w*(?:Deprecation|RemovedIn|Future)\w*Warning: .*", re.M
)
LIBRARIES = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


def is_ours(file):
    """A warning names the caller, which is Django itself for some of our settings and templates."""
    return not file.startswith(LIBRARIES) or file.startswith(django.__path__[0])


def test_a_site_is_played_on_and_sends_mail_with_nothing_deprecated(new_server):
    site = new_server(PYTHONWARNINGS="default", PYTHONUNBUFFERED=1, EMAIL_URL="consolemail://")
    guest = Guest(site.start())
    assert guest.play_alone(X_WINS)["winner"] == "X"

    game = guest.post("games", opponent="unbeatable")
    with guest.socket(game) as connection:
        while game["status"] != "over":
            connection.send(json.dumps(move(game, game["legal"][0])))
            game = expect(connection, "state", lambda state: state["turn"] != "O")
    assert game["winner"] == "O"

    with site.client() as client:
        sign_up(client, "dana", email="dana@example.org")
        for page in ("/", "/lobby/", "/leaderboard/", "/history/", f"/games/{game['id']}/"):
            client.get(page).raise_for_status()
    with site.client() as client:
        submit(client, "/accounts/password/reset/", email="dana@example.org")
    assert site.stop() == 0

    assert "To: dana@example.org" in site.log
    assert "Traceback" not in site.log
    ours = [found[0] for found in WARNING.finditer(site.log) if is_ours(found[1])]
    assert ours == []
