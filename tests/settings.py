"""The real settings, on a scratch data folder."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

for name in [name for name in os.environ if name.startswith(("TICTACTOE_", "EMAIL_URL"))]:
    del os.environ[name]
os.environ["TICTACTOE_DATA_DIR"] = tempfile.mkdtemp(prefix="tictactoe-tests-")
atexit.register(shutil.rmtree, os.environ["TICTACTOE_DATA_DIR"], ignore_errors=True)
# Kept between runs and shared with the test servers, so that the search compiles once.
os.environ["TICTACTOE_CACHE_DIR"] = str(Path(__file__).parent.parent / ".cache")

from tictactoe.settings import *

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not POSTGRES:
    # A file, because the write queue writes from a thread of its own.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
if REDIS_URL:
    # Each test empties its cache, so every worker keeps to its own Redis database and prefix.
    worker = 1 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    for cache in CACHES.values():
        cache["LOCATION"] = urlsplit(REDIS_URL)._replace(path=f"/{worker}").geturl()
    CHANNEL_LAYERS["default"]["CONFIG"]["prefix"] += f".{worker}"
