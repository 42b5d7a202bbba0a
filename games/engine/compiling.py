"""Compiling with Numba, and keeping the machine code for the next start."""

import hashlib
import os
import pickle
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


class Compiler:
    """Compiles functions whose code, with all the code that they call, is in `sources`.

    Numba notices a change only in a function's own file, though the cached code holds a copy of
    everything that it calls. So each version of the sources gets a cache folder of its own,
    under NUMBA_CACHE_DIR (which the site sets) or else the user's cache folder.
    """

    def __init__(self, *sources: Path) -> None:
        version = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources)))
        root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("tictactoe")
        self.folder = Path(root) / version.hexdigest()[:16]
        self.caches = _is_writable(self.folder)
        if self.caches:
            _clear_if_damaged(self.folder)

    def __call__(self, function: Function, signature: Any = None, **options: Any) -> Function:
        """With a signature this compiles at once, and without one on the first call."""
        compile_ = numba.njit(signature, nogil=True, cache=self.caches, **options)
        config: Any = numba.config
        usual = config.CACHE_DIR
        config.CACHE_DIR = str(self.folder)  # read once, as the function is decorated
        try:
            return cast(Function, compile_(function))
        finally:
            config.CACHE_DIR = usual


def shared(function: Function) -> Function:
    """Leave `function` as Python, and let compiled code call it too, with any types.

    No search allocates, so Numba's reference counting would be pure overhead.
    """
    register_jitable(_nrt=False, error_model="numpy")(function)
    return function


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def _clear_if_damaged(folder: Path) -> None:
    """A power cut can leave a file empty or short, and Numba would fail on it at every start."""
    files = list(folder.rglob("*.nb[ic]"))
    with suppress(FileNotFoundError):  # another process is clearing it too
        if not all(path.read_bytes().endswith(pickle.STOP) for path in files):
            for path in files:
                path.unlink(missing_ok=True)
