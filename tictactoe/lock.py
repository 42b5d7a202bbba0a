"""One server to a data folder, unless PostgreSQL and Redis let several work together."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError


@contextmanager
def sole_use_of_data_folder(why: str) -> Iterator[None]:
    # SQLite's own file lock works on every platform, and ends with its process.
    with closing(sqlite3.connect(settings.DATA_DIR / "server.lock", timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CommandError(f"A server is already using {settings.DATA_DIR}. {why}") from None
        yield
