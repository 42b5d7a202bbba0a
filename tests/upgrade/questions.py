"""Asks a released site about all that it holds, and notes what it answers."""

from tests.upgrade.comparing import answer_in
from tests.upgrade.scenario import mover_in

POOLS = ("3x3", "large", "ultimate", "ladder")
OWN = ("/accounts/data/", "/api/v1/preferences", "/api/v1/history", "/", "/history/")
ADMIN_PAGES = ("/admin/", "/admin/games/game/", "/admin/accounts/user/")


class Interview:
    def __init__(self, people, games):
        self.people, self.games, self.notes = people, games, []

    def run(self):
        self.ask_about_people()
        self.ask_about_games()
        self.play_on()
        self.ask_for_leaderboards()
        return self.notes

    def ask(self, who, path, method="GET", body=None):
        answer = answer_in(self.people[who].request(method, path, body))
        assert answer["status"] < 500, path
        self.notes.append(
            {"who": who, "method": method, "path": path, "body": body, "answer": answer}
        )
        return answer["json"]

    def ask_about_people(self):
        for who in self.people:
            for path in OWN:
                self.ask(who, path)
        for who in ("boss", "carol", "alice"):
            for path in ADMIN_PAGES:
                self.ask(who, path)
        for who in ("alice", "guest"):
            self.ask(who, "/api/v1/learner")
        for name in ("alice", "bob", "robot", "mallory", "leaver"):
            self.ask("nobody", f"/players/{name}/")
        self.ask("carol", "/api/v1/challenges")
        self.ask("newcomer", "/api/v1/games", "POST", {"opponent": "friend", "challenge": "alice"})
        self.ask_for_leaderboards()

    def ask_for_leaderboards(self):
        for pool in POOLS:
            self.ask("bob", f"/api/v1/leaderboard?pool={pool}")

    def ask_about_games(self):
        for label, game in self.games.items():
            host, path = game["players"][0], f"/api/v1/games/{game['id']}"
            state = self.ask(host, path)
            if state["status"] != "over" and state["opponent"] == "friend":
                for who in [*game["players"][1:], "nobody"]:  # each has their own secrets
                    self.ask(who, path)
            if state["invite"] and state["invite"]["code"]:
                self.ask("carol", f"/api/v1/invites/{state['invite']['code']}")
            if label.startswith("finished"):
                self.ask(host, f"{path}/replay")
        reviewed = self.games["large"]["id"]
        self.ask("alice", f"/api/v1/games/{reviewed}/review", "POST")
        for page in (f"/games/{reviewed}/", f"/games/{reviewed}/review/"):
            self.ask("alice", page)

    def play_on(self):
        """Ends each game between people. The computer's moves would differ from run to run."""
        self.act(self.games["draw offered"], "bob", "draw")
        self.act(self.games["takeback offered"], "bob", "takeback")
        self.act(self.games["undone"], "bob", "redo")
        for game in self.games.values():
            who, state = mover_in(game, self.people)
            if state["status"] == "playing" and state["opponent"] in ("friend", "local"):
                state = self.act(game, who, "move", cell=state["legal"][-1])
                if state["status"] != "over":
                    self.act(game, who, "resign")

    def act(self, game, who, kind, **details):
        body = {"type": kind, "version": self.people[who].state(game["id"])["version"], **details}
        state = self.ask(who, f"/api/v1/games/{game['id']}/actions", "POST", body)
        assert state["type"] == "state", state
        return state


def ask_again(recorded, people):
    return [
        answer_in(people[note["who"]].request(note["method"], note["path"], note["body"]))
        for note in recorded
    ]
