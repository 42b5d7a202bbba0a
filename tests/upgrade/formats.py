"""The saved sites: a folder for each released form of the database, written by `remake.py`."""

import hashlib
import json
from pathlib import Path

from tests.upgrade.databases import database_of

HERE = Path(__file__).parent


class Format:
    def __init__(self, folder):
        self.folder = folder

    def __str__(self):
        return self.folder.name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    @property
    def about(self):
        """The commit, its migrations, the site's key, its people and the names of its games."""
        return json.loads(self.read("about.json"))

    @property
    def answers(self):
        return [json.loads(line) for line in self.read("answers.jsonl").splitlines()]

    def put_into(self, site):
        """Gives a server that has not started this site's data, and returns its database."""
        site.data_dir.mkdir()
        (site.data_dir / "secret_key").write_text(self.about["secret_key"])
        database = database_of(site)
        database.load(self.read(database.dump_name))
        database.make_recent()
        return database


FORMATS = [Format(folder) for folder in sorted(HERE.glob("format-*"))]


def migration_digests(checkout):
    # Read as text, since git may change the line endings.
    return {
        path.relative_to(checkout).as_posix(): hashlib.sha256(
            path.read_text(encoding="utf-8").encode()
        ).hexdigest()
        for path in sorted(checkout.glob("*/migrations/[0-9]*.py"))
    }
