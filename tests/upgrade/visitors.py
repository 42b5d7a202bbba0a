"""Someone at the site over HTTP, with the cookies or the token that they were once given."""

from tests.server import wait_until


class Visitor:
    def __init__(self, site, cookies=None, token=None):
        self.token = token
        self.client = site.client(headers={"Authorization": f"Bearer {token}"} if token else {})
        for name, value in (cookies or {}).items():
            self.client.cookies.set(name, value, domain="127.0.0.1")

    @property
    def credentials(self):
        if self.token:
            return {"token": self.token}
        kept = ("sessionid", "csrftoken", "preferences")
        return {
            "cookies": {name: v for name, v in self.client.cookies.items() if name.startswith(kept)}
        }

    @property
    def csrf_token(self):
        """The install's own cookie if there is one, else 0.1.0's, whose name is shorter."""
        names = [name for name in self.client.cookies if name.startswith("csrftoken")]
        return self.client.cookies[max(names)] if names else ""

    def request(self, method, path, body=None):
        csrf = {"X-CSRFToken": self.csrf_token}
        return self.client.request(method, path, json=body, headers=csrf)

    def call(self, method, path, **body):
        reply = self.request(method, f"/api/v1/{path}", body or None)
        assert reply.is_success, f"{method} {path} {body}: {reply.text}"
        return reply.json() if reply.content else None

    def state(self, game_id):
        return self.call("GET", f"games/{game_id}")

    def act(self, game_id, kind, **details):
        version = self.state(game_id)["version"]
        return self.call("POST", f"games/{game_id}/actions", type=kind, version=version, **details)

    def after_the_computer(self, game_id):
        return wait_until(lambda: not (state := self.state(game_id))["thinking"] and state)


def visitors_of(site, about):
    """The people of a saved site, back with what they had, and a passer-by."""
    people = {name: Visitor(site, **had) for name, had in about["people"].items()}
    return people | {"nobody": Visitor(site)}
