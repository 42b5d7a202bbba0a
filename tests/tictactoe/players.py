"""Players that reach a real server as a program would."""

import json
import re
import time
from contextlib import contextmanager
from copy import copy

from websockets.sync.client import connect

from tests.cast import PASSWORD

X_WINS = [0, 3, 1, 4, 2]


class Guest:
    def __init__(self, server):
        with server.client() as client:
            self.token = client.post("/api/v1/guests").raise_for_status().json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.server = server

    def at(self, server):
        """The same guest, through another process of the site."""
        elsewhere = copy(self)
        elsewhere.server = server
        return elsewhere

    def request(self, method, path, body=None):
        with self.server.client(headers=self.headers) as client:
            return client.request(method, f"/api/v1/{path}", json=body)

    def post(self, path, **body):
        reply = self.request("POST", path, body)
        assert reply.is_success, reply.text
        return reply.json()

    def state(self, game):
        return self.request("GET", f"games/{game['id']}").raise_for_status().json()

    def invite(self, other, **setup):
        game = self.post("games", opponent="friend", **setup)
        return other.post(f"games/{game['id']}/join")

    def move(self, game, cell):
        return self.post(f"games/{game['id']}/actions", **move(game, cell))

    def play_alone(self, cells):
        game = self.post("games", opponent="local")
        for cell in cells:
            game = self.move(game, cell)
        return game

    @contextmanager
    def socket(self, game, **options):
        url = f"{self.server.ws_url}/ws/games/{game['id']}/"
        with connect(url, additional_headers=self.headers, proxy=None, **options) as socket:
            expect(socket, "state")
            yield socket


def move(game, cell):
    return {"type": "move", "cell": cell, "version": game["version"]}


def expect(socket, kind, where=lambda message: True):
    """The next message of this type that meets the condition."""
    deadline = time.monotonic() + 60
    while True:
        message = json.loads(socket.recv(timeout=deadline - time.monotonic()))
        if message["type"] == kind and where(message):
            return message


def submit(client, path, **fields):
    """Fetches a page and posts its form."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    origin = {"Origin": str(client.base_url).rstrip("/")}
    return client.post(path, data={"csrfmiddlewaretoken": token, **fields}, headers=origin)


def sign_up(client, name, **fields):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    reply = submit(client, "/accounts/signup/", username=name, **passwords, **fields)
    assert reply.status_code == 302, reply.text
    return reply


def log_in(client, name, password=PASSWORD):
    return submit(client, "/accounts/login/", login=name, password=password)
