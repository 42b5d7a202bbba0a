"""Every page, API call and admin list, on a site and on one ten times its size.

    python -m benchmarks.pages [--users 2000] [--keep FOLDER]

Real servers answer one request at a time on loopback, taking turns so that noise hits both alike.
With DATABASE_URL set they run on PostgreSQL. Filling the sites takes a few minutes.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx

from tests.server import Server

ROUNDS = 25  # three opponents allow 30 rated games a day
TRIVIAL = "/accounts/logout/"  # a form with one button, in the site's layout
PAGES = f"""
    {TRIVIAL} /healthz / /lobby/ /learn/ /learn/learner/ /games/{{game}}/ /games/{{game}}/review/
    /history/ /history/?result=draw&opponent=computer /leaderboard/ /leaderboard/?after={{deep}}
    /leaderboard/?pool=ladder /players/{{name}}/ /players/{{name}}/games/ /blocked/
    /accounts/settings/ /accounts/tokens/ /api/v1/games/{{game}} /api/v1/games/{{game}}/replay
    /api/v1/history /api/v1/leaderboard /api/v1/leaderboard?after={{deep}} /api/v1/challenges
    /api/v1/preferences /api/v1/learner
    /admin/ /admin/accounts/user/ /admin/accounts/user/?q={{name}}
    /admin/accounts/user/?is_active__exact=0 /admin/accounts/user/1/change/ /admin/games/game/
    /admin/games/game/?q={{name}} /admin/games/game/?status=over
    /admin/games/game/?status=playing /admin/games/game/?voided__exact=1
    /admin/games/game/?variant=decay /admin/games/game/?opponent=unbeatable
    /admin/games/game/{{game}}/change/ /admin/games/score/ /admin/games/score/?pool__exact=ladder
""".split()
# Run on the site. The viewer is an admin, and last in the 3×3 table, the dearest rank to find.
LOG_IN = """
import json
from django.db import connection
from django.test import Client
from accounts.models import User
from games.models import Game, Score

if connection.vendor == "postgresql":  # as autovacuum would, within a minute or so
    connection.cursor().execute("VACUUM ANALYZE")
scores = list(Score.objects.filter(pool="3x3").select_related("user").order_by("standing")[:25])
User.objects.filter(pk=scores[0].user_id).update(is_staff=True, is_superuser=True)
sessions = []
for score in scores[:4]:
    client = Client()
    client.force_login(score.user)
    sessions.append(client.session.session_key)
game = Game.objects.filter(pool="3x3", status="over").earliest("created_at")
names = {"name": scores[0].user.username, "game": game.pk, "deep": scores[-1].pk}
print(json.dumps([sessions, names]))
"""
CSRF = "a" * 32


class Site:
    def __init__(self, server: Server) -> None:
        sessions, self.names = json.loads(server.python(LOG_IN))
        self.viewer, *self.opponents = (
            server.client(
                cookies={"sessionid": key, "csrftoken": CSRF}, headers={"X-CSRFToken": CSRF}
            )
            for key in sessions
        )
        self.times: dict[str, list[float]] = defaultdict(list)

    def call(self, label: str, client: httpx.Client, method: str, path: str, **body: Any) -> Any:
        began = time.perf_counter()
        reply = client.request(method, path, json=body or None)
        self.times[label].append(time.perf_counter() - began)
        return reply.raise_for_status()

    def get(self, page: str) -> None:
        self.call(page, self.viewer, "GET", page.format(**self.names))

    def play_rated_game(self, number: int) -> None:
        opponent = self.opponents[number % len(self.opponents)]
        self.call("new guest", opponent, "POST", "/api/v1/guests")
        state = self.call(
            "new game", self.viewer, "POST", "/api/v1/games", opponent="friend"
        ).json()
        path = f"/api/v1/games/{state['id']}"
        state = self.call("join", opponent, "POST", f"{path}/join").json()
        x, o = (opponent, self.viewer) if state["seats"] == ["X"] else (self.viewer, opponent)
        for player, cell in zip((x, o, x, o, x), (0, 3, 1, 4, 2), strict=True):
            label = "end of a rated game" if cell == 2 else "move"
            move = {"type": "move", "cell": cell, "version": state["version"]}
            state = self.call(label, player, "POST", f"{path}/actions", **move).json()
        assert state["rated"] and state["winner"] == "X"
        self.call("fork", x, "POST", f"{path}/fork", ply=2)

    def ms(self, label: str) -> float:
        return 1000 * statistics.median(self.times[label])


@contextmanager
def demo_site(folder: Path, users: int, games: int) -> Iterator[Site]:
    """A kept site is copied, so that each run starts from the same data."""
    filled = folder / f"{users}-{games}"
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, TICTACTOE_CACHE_DIR=folder / "cache")
        if filled.exists():
            shutil.copytree(filled, server.data_dir)
        else:
            demo = ["demo", "--users", str(users), "--games", str(games)]
            subprocess.run([*server.command, *demo], env=server.env, check=True)
            shutil.copytree(server.data_dir, filled)
        with server:
            yield Site(server)


def let_searches_compile(*sites: Site) -> None:
    """A server that is still compiling its search would time that instead."""
    for site in sites:
        state = site.viewer.post("/api/v1/games", json={"opponent": "hard", "seat": "O"}).json()
        while state["thinking"]:
            time.sleep(0.2)
            state = site.viewer.get(f"/api/v1/games/{state['id']}").json()


def compare_sites(small: Site, large: Site) -> None:
    for _ in range(ROUNDS):
        for page in PAGES:
            small.get(page)
            large.get(page)
    for number in range(ROUNDS):
        small.play_rated_game(number)
        large.play_rated_game(number)
    print(f"{'median ms':<48}{'small':>7}{'large':>7}{'growth':>8}{'× trivial':>11}")
    for label in large.times:
        before, after = small.ms(label), large.ms(label)
        growth, weight = after / before, after / large.ms(TRIVIAL)
        missed = "  MISSED" if growth > 2 or weight > 10 else ""
        print(f"{label:<48}{before:7.1f}{after:7.1f}{growth:8.2f}{weight:11.1f}{missed}")


def compare_profiles(few: Site, many: Site) -> None:
    page = "/players/{name}/"
    for _ in range(ROUNDS):
        few.get(page)
        many.get(page)
    before, after = few.ms(page), many.ms(page)
    print(f"Profile: {before:.1f} ms at 100 games, {after:.1f} at 10,000: {after / before:.2f}×")


def main(folder: Path, users: int) -> None:
    # A demo game counts for 1.6 players, so five players get a third of the games each.
    for compare, sizes in (
        (compare_sites, [(users, 10 * users), (10 * users, 100 * users)]),
        (compare_profiles, [(5, 313), (5, 31_300)]),
    ):
        with ExitStack() as stack:
            sites = [stack.enter_context(demo_site(folder, *size)) for size in sizes]
            let_searches_compile(*sites)
            compare(*sites)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=2000, help="on the smaller site")
    parser.add_argument(
        "--keep", type=Path, help="keep the filled SQLite sites here, or reuse them"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(options.keep or Path(scratch), options.users)
