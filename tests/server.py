"""A real `tictactoe serve`, in a process of its own on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import httpx

ROOT = Path(__file__).parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
TLS = httpx.create_ssl_context()  # slow to make, and httpx would make one for each client


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    """Returns the first true result of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Still false after {seconds} s: {condition}"
        time.sleep(0.02)
    return result


def cookie_name(names, kind):
    """The name that an install gave its cookie of this kind, such as "sessionid"."""
    [name] = [name for name in names if name.startswith(f"{kind}_")]
    return name


def cookie(jar, kind):
    return jar[cookie_name(jar, kind)]


def cookie_header(jar):
    return "; ".join(f"{name}={value}" for name, value in jar.items())


def new_database(url):
    """Makes an empty database on the PostgreSQL server at `url`, and returns its URL."""
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return urlsplit(url)._replace(path=f"/{name}").geturl()


class Server:
    """Has its own database, on PostgreSQL if the tests are. `env` adds to the environment."""

    def __init__(self, folder, *, host="127.0.0.1", command=MANAGE, **env):
        self.folder, self.host, self.command = Path(folder), host, command
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.process = None
        self.env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "tictactoe.settings",
            "TICTACTOE_DATA_DIR": str(self.data_dir),
            "TICTACTOE_RATE_LIMITS": "off",
        }
        self.env.pop("NUMBA_CACHE_DIR", None)
        if os.environ.get("DATABASE_URL") and "DATABASE_URL" not in env:
            self.env["DATABASE_URL"] = new_database(os.environ["DATABASE_URL"])
        self.env |= {name: str(value) for name, value in env.items()}

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        """All that the server has printed, over every start."""
        path = self.folder / "server.log"
        return path.read_text() if path.exists() else ""

    def start(self):
        starts = self.log.count("Serving at")
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--host", self.host, "--port", str(self.port)],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        wait_until(lambda: self.log.count("Serving at") > starts or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        return self

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def manage(self, *args, check=True, input="", **env):
        """Runs a management command on this server's data."""
        done = subprocess.run(
            [*self.command, *map(str, args)],
            env=self.env | env,
            cwd=self.folder,
            input=input,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def python(self, code):
        """Runs code with Django set up on this server's data, and returns what it printed."""
        done = self.manage("shell", "--no-imports", "-c", code, PYTHONPATH=str(ROOT))
        return done.stdout.strip()

    def add_cast(self):
        self.python("from tests.cast import make_everyone; make_everyone()")
        return self

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=30, verify=TLS, trust_env=False, **options)
