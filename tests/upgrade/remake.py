"""Saves a site made by a released commit: `python -m tests.upgrade.remake CHECKOUT NUMBER`.

CHECKOUT is a clone at that commit, after `make .venv/.postgres` there. This needs PostgreSQL.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from websockets.sync.client import connect

from tests.backends import Postgres
from tests.server import Server, new_database
from tests.tictactoe.players import expect
from tests.upgrade.comparing import lost_answers
from tests.upgrade.databases import database_of
from tests.upgrade.formats import HERE, Format, migration_digests
from tests.upgrade.questions import Interview, ask_again
from tests.upgrade.scenario import Scenario
from tests.upgrade.visitors import visitors_of

# As "Moving from SQLite to PostgreSQL" in docs/deploy.md has it.
DUMPDATA = "dumpdata --natural-foreign --exclude contenttypes --exclude auth.permission"


def remake(checkout, saved, scratch, postgres):
    def released_site(name, database_url=""):
        return Server(
            scratch / name,
            command=[checkout / ".venv/bin/python", checkout / "manage.py"],
            DATABASE_URL=database_url,
            REDIS_URL="",
            TICTACTOE_CACHE_DIR=scratch / "cache",
        )

    with released_site("original") as original:
        scenario = Scenario(original).run()
        kill_during_a_quick_match(original, scenario.people["guest's token"])
    saved.write("about.json", json.dumps(describe(checkout, original, scenario), indent=1) + "\n")

    moved = released_site("moved", new_database(postgres.url))
    original.manage(*DUMPDATA.split(), "--output", scratch / "site.jsonl", "--format", "jsonl")
    moved.manage("migrate")
    moved.manage("loaddata", scratch / "site.jsonl")
    for database in map(database_of, (original, moved)):
        saved.write(database.dump_name, database.dump())

    # The answers come from the dumps, so they are what the release says in the test's place.
    site = released_site("sqlite")
    saved.put_into(site)
    with site:
        notes = Interview(visitors_of(site, saved.about), saved.about["games"]).run()
    lines = [json.dumps(note, ensure_ascii=False, separators=(",", ":")) for note in notes]
    saved.write("answers.jsonl", "\n".join(lines) + "\n")

    site = released_site("postgresql", new_database(postgres.url))
    saved.put_into(site)
    with site:
        lost = lost_answers(notes, ask_again(notes, visitors_of(site, saved.about)))
    assert not lost, "The release answers otherwise on PostgreSQL:\n" + "\n".join(lost)


def kill_during_a_quick_match(site, seeker):
    """The request stays in the database only if the server has no time to withdraw it."""
    headers = {"Authorization": f"Bearer {seeker.token}"}
    with connect(f"{site.ws_url}/ws/lobby/", additional_headers=headers, proxy=None) as lobby:
        lobby.send(json.dumps({"type": "seek", "size": 5}))
        expect(lobby, "seeking")
        site.kill()


def describe(checkout, site, scenario):
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=checkout, text=True)
    return {
        "commit": commit.strip(),
        "migrations": migration_digests(checkout),
        "secret_key": (site.data_dir / "secret_key").read_text().strip(),
        "people": {name: person.credentials for name, person in scenario.people.items()},
        "games": scenario.games,
    }


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    saved = Format(HERE / f"format-{int(sys.argv[2])}")
    saved.folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        remake(Path(sys.argv[1]).resolve(), saved, Path(scratch), postgres)
