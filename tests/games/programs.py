"""A program that plays on a real server by the public API."""

import json

from websockets.sync.client import connect


class Program:
    def __init__(self, server):
        self.server = server
        self.client = server.client(headers={"Connection": "close"})
        token = self.client.post("/api/v1/guests").json()["token"]
        self.headers = {"Authorization": f"Bearer {token}"}

    def call(self, method, path, **options):
        return self.client.request(method, f"/api/v1{path}", headers=self.headers, **options)

    def post(self, path, **body):
        response = self.call("POST", path, json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, state):
        return self.call("GET", f"/games/{state['id']}").json()

    def act(self, state, type, **fields):
        return self.post(
            f"/games/{state['id']}/actions", type=type, version=state["version"], **fields
        )

    def invite(self, guest, **spec):
        return guest.post(f"/games/{self.post('/games', opponent='friend', **spec)['id']}/join")

    def socket(self, state):
        url = f"{self.server.ws_url}/ws/games/{state['id']}/"
        return connect(url, additional_headers=self.headers, proxy=None)


def hear(socket, type="state"):
    while (message := json.loads(socket.recv(30)))["type"] != type:
        pass
    return message
