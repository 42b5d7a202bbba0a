"""Serves the static files, compressed and cacheable for ever, with no collectstatic step."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor

from tictactoe import folders

UNUSED = ["*.map", "redoc*", "i18n"]
# Only a comment that has its lines to itself, so that none inside a string is taken for one.
COMMENT = re.compile(rb"^ */\*((?!\*/).)*\*/$|^ *// [^\n]*$", re.MULTILINE | re.DOTALL)


def with_static_files(application: Any) -> ServeStaticASGI:
    root = Path(settings.STATIC_ROOT)
    if not root.exists():
        collect(root)
    return ServeStaticASGI(
        application,
        root=root,
        prefix=settings.STATIC_URL,
        immutable_file_test=lambda path, url: True,  # STATIC_URL changes with any file
    )


def collect(root: Path) -> None:
    """Fills `root` in one step, so that no process finds it half made."""
    root.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        draft = Path(scratch, "static")
        copy_compressed(draft)
        folders.mark_as_ours(draft, root.name)
        try:
            draft.rename(root)
        except OSError:
            if not root.exists():  # else another process was quicker
                raise


def copy_compressed(folder: Path) -> None:
    compressor = Compressor(use_brotli=False, use_zstd=False, quiet=True)
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            copy = folder / name
            if copy.exists():  # the first finder wins
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            source = Path(storage.path(name))
            if source.suffix in (".js", ".css") and source.is_relative_to(
                settings.ASSETS_DIR / "static"
            ):
                copy.write_bytes(without_comments(source.read_bytes()))
            else:
                shutil.copyfile(source, copy)
            if compressor.should_compress(name):
                compressor.compress(str(copy))


def without_comments(source: bytes) -> bytes:
    """They are a fifth of what a page would load. Lines keep their numbers, for error reports."""
    return COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
