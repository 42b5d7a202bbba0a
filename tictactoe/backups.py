"""Copies of the SQLite database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This site is on PostgreSQL: use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def new_backup_path(label: str) -> Path:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / dated_name(label)


def dated_name(label: str) -> str:
    return f"{label}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"


def copy_database(source: Path, target: Path) -> None:
    """Writes a snapshot, even while a server writes to `source`. `target` is whole or untouched."""
    draft = target.with_name(target.name + ".partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(open_existing(source)) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, readable on a read-only disk
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not copy {source} to {target}: {error}") from None
    finally:
        if draft.exists():
            draft.unlink()


def require_site_database(path: Path) -> None:
    try:
        with closing(open_existing(path)) as database:
            database.execute("SELECT 1 FROM games_game LIMIT 1")
            (health,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        health = error
    if health != "ok":
        raise CommandError(f"{path} is not a whole copy of this site's database: {health}.")


def set_aside(database: Path) -> Path:
    """Moves the files rather than copying the data, since the database may be damaged."""
    kept = new_backup_path("before-restore")
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{database}{suffix}")).exists():
            file.replace(f"{kept}{suffix}")
    return kept


def open_existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path.resolve())}?mode=rw", uri=True, timeout=20)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so a Windows share's server goes in the path."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"
