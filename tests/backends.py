"""Throw-away PostgreSQL and Redis servers on loopback.

`python -m tests.backends COMMAND...` runs a command with DATABASE_URL and REDIS_URL set to them.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.server import free_port, wait_until


def find_program(name):
    """Debian keeps some servers off an ordinary user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    path = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    assert path, f"These tests need {name}, which is not installed."
    return path


def make_certificate(folder):
    """Writes fullchain.pem and privkey.pem, for localhost."""
    request = (
        "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    subprocess.run([find_program("openssl"), *request.split()], cwd=folder, check=True)


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Backend:
    stop_signal = signal.SIGTERM
    user = None

    def __enter__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tictactoe-backend-"))
        self.prepare()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def launch(self, program, *args):
        with (self.folder / "log").open("a") as log:
            command = [find_program(program), *map(str, args)]
            return subprocess.Popen(
                command, cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

    def start(self):
        self.process = self.launch(*self.command())
        wait_until(lambda: self.process.poll() is not None or self.is_ready())
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def is_ready(self):
        return is_listening(self.port)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)


class Postgres(Backend):
    stop_signal = signal.SIGINT  # does not wait for clients to leave
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def prepare(self):
        password = secrets.token_hex()
        self.url = f"postgres://tictactoe:{password}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(password)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = "--auth=password --pwfile=password --encoding=UTF8 --locale=C --no-sync"
        initdb = self.launch("initdb", "data", "--username=tictactoe", *options.split())
        assert initdb.wait() == 0, (self.folder / "log").read_text()

    def command(self):
        return "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", "", "-N", 200

    def is_ready(self):
        return self.launch("pg_isready", "-h", "127.0.0.1", "-p", self.port).wait() == 0


class Redis(Backend):
    def prepare(self):
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        return "redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        status = subprocess.call(sys.argv[1:], env=os.environ | urls)
    sys.exit(status)
