"""The site as someone gets it who has no checkout."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.server import ROOT
from tests.tictactoe.players import X_WINS, Guest, expect, log_in, move

pytestmark = pytest.mark.install


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, text=True, stdout=subprocess.PIPE).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, committed to a scratch repository."""
    copy = tmp_path_factory.mktemp("repository")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Test"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture(params=["wheel", "git"])
def installed(request, repository, venv, tmp_path):
    pip, source = venv / "bin/pip", f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("*.whl")
    run(pip, "install", "--constraint", repository / "constraints.txt", source)
    yield venv / "bin/tictactoe"
    run(pip, "uninstall", "--yes", "tictactoe-site")


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_an_installed_site_plays_and_writes_only_to_its_data_folder(installed, venv, new_server):
    before = snapshot(venv)
    site = new_server(command=[installed], TICTACTOE_CACHE_DIR="")
    account = ["--username", "boss", "--email", "boss@example.org"]
    site.manage("createsuperuser", "--noinput", *account, DJANGO_SUPERUSER_PASSWORD="s3cret words")
    site.start()

    with site.client() as client:
        assert log_in(client, "boss", "s3cret words").status_code == 302
        for page in ("/", "/admin/", "/api/v1/docs"):
            files = re.findall(r'"(/static/[^"#]+)', client.get(page).raise_for_status().text)
            assert files and all(client.get(file).is_success for file in files), page

    guest = Guest(site)
    assert guest.play_alone(X_WINS)["winner"] == "X"
    game = guest.post("games", opponent="unbeatable")
    with guest.socket(game) as connection:
        connection.send(json.dumps(move(game, 0)))
        answered = expect(connection, "state", lambda state: len(state["moves"]) > 1)
    assert answered["moves"] == [0, 4]

    assert site.stop() == 0
    assert "Traceback" not in site.log
    assert snapshot(venv) == before
