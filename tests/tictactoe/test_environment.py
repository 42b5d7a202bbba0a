import pytest
from django.core.exceptions import ImproperlyConfigured

from tictactoe import environment as env


@pytest.mark.parametrize(
    ("parse", "text", "value"),
    [
        (env.switch, " OFF ", False),
        (env.switch, "on", True),
        (env.switch, "  ", "default"),
        (env.origin, "HTTPS://Play.Example.org:443/", "https://play.example.org"),
        (env.origin, "http://192.168.1.5:8000", "http://192.168.1.5:8000"),
        (env.networks, "127.0.0.1, 10.1.2.3/8", ["127.0.0.1/32", "10.0.0.0/8"]),
    ],
)
def test_a_value_is_read_whatever_its_case_and_spaces(monkeypatch, parse, text, value):
    monkeypatch.setenv("SETTING", text)
    assert env.read("SETTING", parse, "default") == value


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (env.switch, "maybe"),
        (env.origin, "play.example.org"),
        (env.origin, "https://example.org/games"),
        (env.origin, "https://example.org:http"),
        (env.networks, "nginx"),
        (env.secret, "hunter2"),
        (env.postgres, "mysql://me:hunter2@localhost/site"),
        (env.postgres, "postgres://me:hunter2@localhost"),
        (env.postgres, "postgres://me:hunter2/x@localhost/site"),
        (env.redis, "localhost:6379"),
        (env.mail, "imap://me:hunter2@localhost"),
    ],
)
def test_a_bad_value_is_refused_by_name_without_its_password(monkeypatch, parse, text):
    monkeypatch.setenv("SETTING", text)
    with pytest.raises(ImproperlyConfigured, match=r"^SETTING is not valid") as refusal:
        env.read("SETTING", parse, None)
    assert "hunter2" not in str(refusal.value)


def test_a_bad_setting_stops_the_command_in_one_line(new_server):
    done = new_server(TICTACTOE_SIGNUPS="closed").manage("serve", check=False)
    assert (done.returncode, done.stderr) == (1, "TICTACTOE_SIGNUPS is not valid: use on or off.\n")
