"""Forms that are sent twice, as by a browser without scripts, to a real server."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from uuid import uuid4

import pytest

from tests.accounts.steps import NEW_PASSWORD
from tests.cast import PASSWORD
from tests.server import cookie_header


class Browser:
    def __init__(self, server):
        self.server, self.http = server, server.client()
        self.name = f"player{uuid4().int % 10**12}"
        self.sign_up = {"username": self.name, "password1": PASSWORD, "password2": PASSWORD}

    def fill(self, path, **fields):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.http.get(path).text)[1]
        return {"csrfmiddlewaretoken": token, **fields}

    def send(self, path, form):
        headers = {"referer": self.server.url + path}
        return self.http.post(path, data=form, headers=headers, follow_redirects=True)

    def submit(self, path, **fields):
        return self.send(path, self.fill(path, **fields))

    def race(self, path, form):
        """Both set out with the same cookies. Only the second's reply is kept."""
        with self.server.client(cookies=self.http.cookies) as first, ThreadPoolExecutor() as pool:
            pool.submit(first.post, path, data=form)
            return self.send(path, form)

    def repeat(self, path, form):
        self.send(path, form)
        return self.send(path, form)

    def hang_up_and_repeat(self, path, form):
        body = urlencode(form)
        cookies = cookie_header(self.http.cookies)
        with socket.create_connection(("127.0.0.1", self.server.port)) as first:
            first.sendall(
                f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookies}\r\n"
                "Content-Type: application/x-www-form-urlencoded\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            self.http.get("/healthz")  # by when the first is under way
        return self.send(path, form)

    def play(self):
        token = self.fill("/accounts/login/")["csrfmiddlewaretoken"]
        body, headers = {"opponent": "local"}, {"x-csrftoken": token}
        return self.http.post("/api/v1/games", json=body, headers=headers).json()["id"]

    def who(self):
        return (self.http.get("/accounts/who/").json() or {}).get("name")


@pytest.fixture
def me(server):
    browser = Browser(server)
    yield browser
    browser.http.close()


@pytest.mark.parametrize("way", [Browser.race, Browser.repeat, Browser.hang_up_and_repeat])
def test_each_form_sent_twice_acts_once_and_says_so(me, way):
    def twice(path, action=None, **fields):
        page = way(me, action or path, me.fill(path, **fields))
        assert page.is_success
        assert not re.search("errorlist|notice error|already|not sent", page.text)
        return page.text

    game = me.play()
    twice("/accounts/signup/", **me.sign_up)
    assert me.who() == me.name
    assert me.http.get(f"/api/v1/games/{game}").json()["seats"]

    page = twice("/accounts/tokens/", name="bot")
    assert "ttt_" in page
    [revoke] = re.findall(r"/accounts/tokens/\d+/revoke/", me.http.get("/accounts/tokens/").text)
    assert "is revoked" in twice("/accounts/tokens/", revoke)
    assert "saved" in twice("/accounts/email/", email="me@example.com", password=PASSWORD)

    new = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert "notice success" in twice("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert me.who() == me.name
    twice("/accounts/logout/")
    assert me.who() is None
    twice("/accounts/login/", login=me.name, password=NEW_PASSWORD)
    assert me.who() == me.name
    assert "have been deleted" in twice("/accounts/delete/", password=NEW_PASSWORD)


def test_a_repeat_gives_nothing_to_whoever_comes_after_a_logout(me):
    sign_up = me.fill("/accounts/signup/", **me.sign_up)
    me.send("/accounts/signup/", sign_up)
    token = me.fill("/accounts/tokens/", name="bot")
    me.send("/accounts/tokens/", token)
    me.submit("/accounts/logout/")
    assert "ttt_" not in me.send("/accounts/tokens/", token).text
    assert "was not sent" in me.send("/accounts/signup/", sign_up).text
    assert me.who() is None


def test_a_request_that_crossed_with_a_login_leaves_its_cookie_alone(me, server):
    me.play()
    with server.client(cookies=me.http.cookies) as other_tab:
        me.submit("/accounts/signup/", **me.sign_up)
        assert "session" not in other_tab.get("/").headers.get("set-cookie", "")
    logout = me.http.post("/accounts/logout/", data=me.fill("/accounts/logout/"))
    assert re.search(r'sessionid\w+=""', logout.headers["set-cookie"])


def test_a_form_left_open_while_another_tab_starts_a_guest_game_still_works(me):
    form = me.fill("/accounts/signup/", **me.sign_up)
    me.play()
    me.send("/accounts/signup/", form)
    assert me.who() == me.name


def test_a_form_left_open_while_another_tab_logs_in_does_nothing_and_says_why(me):
    me.play()
    sign_up = me.fill("/accounts/signup/", next="/lobby/", **me.sign_up)
    log_out = me.fill("/accounts/logout/")
    me.submit("/accounts/login/", login="alice", password=PASSWORD)
    page = me.send("/accounts/signup/", sign_up)
    assert page.url.path == "/lobby/"
    assert "already logged in as alice" in page.text
    assert "was not sent" in me.send("/accounts/logout/", log_out).text
    assert me.who() == "alice"
    foreign = {"origin": "http://elsewhere.invalid"}
    assert me.http.post("/accounts/logout/", data=log_out, headers=foreign).status_code == 403
