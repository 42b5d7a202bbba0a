"""Fills a running site with one of everything that it can store, as its users would."""

import random
import re

from tests.cast import PASSWORD
from tests.server import wait_until
from tests.tictactoe.players import X_WINS, log_in, sign_up, submit
from tests.upgrade.visitors import Visitor

VARIANTS = "classic ultimate clock decay blind portal unfair sabotage cheater".split()  # noqa: SIM905
LEVELS = ["easy", "medium", "hard", "unbeatable", "learner", "adaptive"]
DRAWN = [4, 0, 8, 2, 1, 7, 6, 3, 5]
LONG_CLOCK = {"initial": 3600, "increment": 5}

MAKE_MODERATOR = """
from django.contrib.auth import get_user_model, models
group = models.Group.objects.create(name="Moderators")
group.permissions.set(models.Permission.objects.filter(codename__in=["view_game", "change_game"]))
moderators = get_user_model().objects.filter(username="carol")
moderators.update(is_staff=True)
moderators.get().groups.add(group)
"""


class Scenario:
    def __init__(self, site):
        self.site, self.random = site, random.Random(1)
        self.people = {}
        self.games = {}  # {label: {"id": ..., "players": [names in `people`]}}

    def run(self):
        self.add_people()
        self.add_every_variant()
        self.add_ratings()
        self.add_computer_games()
        self.add_series_and_forks()
        self.add_offers()
        self.add_invites()
        self.add_endings()
        self.add_departures()
        return self

    # People

    def add_people(self):
        admin = ["--noinput", "--username", "boss", "--email", "boss@example.org"]
        self.site.manage("createsuperuser", *admin, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        log_in(self.new_browser("boss").client, "boss")
        for name in ("alice", "bob", "carol", "mallory", "robot", "leaver"):
            sign_up(self.new_browser(name).client, name)
        self.site.python(MAKE_MODERATOR)
        for name in ("guest", "newcomer"):
            self.new_browser(name).call("POST", "session")
        token = Visitor(self.site).call("POST", "guests")["token"]
        self.people["guest's token"] = Visitor(self.site, token=token)
        self.add_token("robot", "robot's token")
        self.add_token("alice", "alice's token")
        page = self.add_token("bob", "revoked token")
        self.post_form("bob", re.search(r"/accounts/tokens/\d+/revoke/", page)[0])

        alice = self.people["alice"]
        alice.call("PATCH", "preferences", theme="dark", x_colour="#d9730d", muted=True)
        self.people["guest"].call("PATCH", "preferences", board_style="neon")
        self.post_form("alice", "/accounts/email/", email="alice@example.org", password=PASSWORD)

    def new_browser(self, name):
        self.people[name] = Visitor(self.site)
        self.people[name].client.get("/accounts/login/")
        return self.people[name]

    def add_token(self, owner, name):
        page = submit(self.people[owner].client, "/accounts/tokens/", name="Mój bot").text
        secret = re.search(r"(?<![\w-])ttt_[\w-]+", page)[0]
        self.people[name] = Visitor(self.site, token=secret)
        return page

    def post_form(self, name, path, **fields):
        client = self.people[name].client
        fields["csrfmiddlewaretoken"] = self.people[name].csrf_token
        assert client.post(path, data=fields).status_code == 302, path

    # Games

    def add_every_variant(self):
        for variant in VARIANTS:
            options = {"clock": {"seconds": 3}, "unfair": {"favoured": "O", "edge": "line"}}
            setup = {"variant": variant, "options": options.get(variant)}
            game = self.start(f"finished {variant}", "alice", "bob", **setup)
            if variant == "clock":
                self.play(game, turns=2)
                self.wait_for_change(game)  # a missed turn
            self.play(game)
            if variant == "clock":
                # After the first move, its turns would run out during the test.
                slowest = {"variant": variant, "options": {"seconds": 10}}
                self.start("unfinished clock", "alice", opponent="local", **slowest)
            else:
                self.leave_unfinished(variant, turns={"classic": 3, "decay": 7}.get(variant, 9))
        timed = self.start("timed", "alice", "carol", size=5, clock=LONG_CLOCK)
        self.play(timed, [12, 6, 7])
        self.play(self.start("guests", "guest", "guest's token", size=4), [5, 0])
        self.play(self.start("guest and account", "guest", "alice"), X_WINS)

    def leave_unfinished(self, variant, turns):
        game = self.start(f"unfinished {variant}", "alice", "bob", variant=variant)
        if self.play(game, turns=turns)["status"] == "over":  # by chance
            self.leave_unfinished(variant, turns)

    def add_ratings(self):
        for number in range(10):  # enough for a rating that is no longer provisional
            game = self.start(f"rated {number}", "bob", "carol")
            self.play(game, DRAWN if number == 3 else X_WINS)
        self.play(self.start("over the day's limit", "bob", "carol"), [4, 0])
        self.play(self.start("large", "alice", "carol", size=5), [0, 5, 1, 6, 2, 7, 3])
        self.play(self.start("bot", "alice", "robot's token"), X_WINS)
        self.play(self.start("banned", "alice", "mallory"), X_WINS)
        voided = self.start("voided", "carol", "alice")
        self.play(voided, X_WINS)
        void = {"action": "void", "_selected_action": voided["id"], "confirmed": "yes"}
        self.post_form("carol", "/admin/games/game/", **void)
        while self.people["alice"].call("POST", self.path("large", "review"))["progress"] < 1:
            pass

    def add_computer_games(self):
        alice = self.people["alice"]
        alice.call("POST", "learner/train")
        for level in LEVELS:
            self.play(self.start(f"finished {level}", "alice", opponent=level))
            game = self.start(f"unfinished {level}", "alice", opponent=level, seat="O")
            self.play(game, turns=1)
        self.play(self.start("guest's Learner", "guest", opponent="learner"))
        for number in range(20):
            game = self.start(f"ladder {number}", "bob", opponent="easy")
            if self.play(game)["winner"] == "X":
                break
        hinted = self.start("hinted", "bob", opponent="medium", size=5)
        version = self.play(hinted, turns=1)["version"]
        self.people["bob"].call("POST", self.path("hinted", "hint"), version=version)

    def add_series_and_forks(self):
        game = self.start("series 1", "alice", "bob", rated=False)
        for number in (2, 3):
            self.play(game, X_WINS)
            self.act(game, "alice", "rematch")
            game = self.keep(f"series {number}", self.act(game, "bob", "rematch")["next"], game)
        self.play(game, [4])

        local = self.start("local", "bob", opponent="local")
        self.play(local, X_WINS)
        self.keep("carried on", self.act(local, "bob", "undo")["id"], local)
        fork = self.people["bob"].call("POST", self.path("local", "fork"), ply=2, opponent="easy")
        self.keep("fork", fork["id"], local)
        undone = self.start("undone", "bob", opponent="local", size=4)
        self.play(undone, [0, 5, 10])
        for action in ("undo", "undo", "redo"):
            self.act(undone, "bob", action)

    def add_offers(self):
        for offer in ("draw", "takeback"):
            game = self.start(f"{offer} offered", "alice", "bob", rated=False)
            self.play(game, [4, 0, 8])
            self.act(game, "alice", offer)
        for label, rated in [("rated rematch offered", True), ("casual rematch offered", False)]:
            game = self.start(label, "alice", "carol", rated=rated)
            self.play(game, X_WINS)
            self.act(game, "alice", "rematch")
        game = self.start("draw declined", "alice", "carol")
        self.play(game, [4, 0])
        self.act(game, "alice", "draw")
        self.act(game, "carol", "decline")

    def add_invites(self):
        self.start("rated invite", "alice", opponent="friend")
        self.start("casual invite", "alice", opponent="friend", rated=False, listed=True)
        self.start("guest's invite", "guest", opponent="friend", size=6, clock=LONG_CLOCK)
        self.start("challenge", "alice", opponent="friend", challenge="carol")

    def add_endings(self):
        game = self.start("resigned", "alice", "guest")
        self.play(game, [4, 0])
        self.act(game, "guest", "resign")
        game = self.start("agreed", "alice", "guest")
        self.play(game, [4, 0])
        for name in game["players"]:
            self.act(game, name, "draw")
        self.act(self.start("aborted", "alice", "carol"), "carol", "abort")
        game = self.start("out of time", "alice", "carol", clock={"initial": 5})
        self.play(game, [4, 0])
        self.wait_for_change(game)

    def add_departures(self):
        self.play(self.start("played as a guest", "newcomer", opponent="easy"))
        sign_up(self.people["newcomer"].client, "newcomer")

        game = self.start("opponent deleted", "bob", "leaver")
        self.play(game, X_WINS)
        self.post_form("leaver", "/accounts/delete/", password=PASSWORD)
        del self.people["leaver"]
        game["players"].remove("leaver")

        self.people["alice"].call("PUT", "blocks/newcomer")
        users = self.people["boss"].client.get("/admin/accounts/user/?q=mallory").text
        mallory = re.search(r'name="_selected_action" value="(\d+)"', users)[1]
        self.post_form("boss", "/admin/accounts/user/", action="ban", _selected_action=mallory)
        self.games["banned"]["players"].remove("mallory")

    # Steps

    def start(self, label, host, joiner=None, **setup):
        game_id = self.people[host].call("POST", "games", **{"opponent": "friend"} | setup)["id"]
        if joiner:
            self.people[joiner].call("POST", f"games/{game_id}/join")
        return self.keep(label, game_id, {"players": [host, joiner] if joiner else [host]})

    def keep(self, label, game_id, like):
        self.games[label] = {"id": game_id, "players": list(like["players"])}
        return self.games[label]

    def path(self, label, call):
        return f"games/{self.games[label]['id']}/{call}"

    def act(self, game, name, kind):
        return self.people[name].act(game["id"], kind)

    def wait_for_change(self, game):
        host = self.people[game["players"][0]]
        version = host.state(game["id"])["version"]
        wait_until(lambda: host.state(game["id"])["version"] > version)

    def play(self, game, cells=None, turns=500):
        """Plays these cells, or else at random for some turns or to the end."""
        for turn in range(len(cells) if cells else turns):
            name, state = mover_in(game, self.people)
            if state["status"] == "over":
                break
            if cells:
                self.people[name].act(game["id"], "move", cell=cells[turn])
            else:
                self.take_turn(self.people[name], state, turn)
        return mover_in(game, self.people)[1]

    def take_turn(self, player, state, turn):
        if turn == 3 and "peek" in state["can"]:
            player.act(state["id"], "peek")
        if turn % 6 == 5 and "call" in state["can"]:
            player.act(state["id"], "call")
            return
        cell, *others = self.random.sample(state["legal"], len(state["legal"]))
        if "cheat" in state["can"] and others:
            cheat = {"type": "move", "version": state["version"], "cell": cell, "cheat": others[0]}
            if player.request("POST", f"/api/v1/games/{state['id']}/actions", cheat).is_success:
                return
        player.act(state["id"], "move", cell=cell)


def mover_in(game, people):
    """Whose turn it is, and what they see. Of a game that is not in play, any player's view."""
    for name in game["players"]:
        state = people[name].after_the_computer(game["id"])
        if state["turn"] in state["seats"]:
            break
    return name, state
