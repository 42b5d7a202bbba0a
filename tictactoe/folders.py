"""What the site keeps on disk besides its database: the secret key and the caches."""

import hashlib
import secrets
import shutil
import tempfile
import time
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

UNUSED_CACHE_SECONDS = 30 * 24 * 3600
MARK = ".made-by-tictactoe"


def make_private(folder: Path, variable: str) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to {folder} ({error.strerror}). Set {variable} to another folder."
        ) from None


def own_secret_key(path: Path) -> str:
    """This install's key, made on first use and readable only by its owner."""
    if not path.exists():
        path.touch(mode=0o600)
    if not path.stat().st_size:
        # Processes that start together each append a key, and all take the first.
        with path.open("a") as file:
            file.write(secrets.token_urlsafe(50) + "\n")
    return path.read_text().split()[0]


def fingerprint(folder: Path, *versions: str) -> str:
    """A name for a cache that changes whenever one of its sources does."""
    digest = hashlib.sha256(" ".join(versions).encode())
    for path in sorted(folder.rglob("*.*")):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def mark_as_ours(folder: Path, name: str) -> None:
    """The mark holds the name that the folder will have, so that a copy of it is not ours."""
    (folder / MARK).write_text(name)


def is_ours(folder: Path) -> bool:
    try:
        return (folder / MARK).read_bytes() == folder.name.encode()
    except OSError:
        return False


def clear_older_caches(current: Path) -> None:
    """Removes what earlier versions left beside `current`, once no process can be using it."""
    for folder in filter(is_ours, current.parent.glob("*")):
        if folder != current and time.time() - folder.stat().st_mtime > UNUSED_CACHE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
