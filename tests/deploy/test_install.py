"""The site as someone gets it who has no checkout."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from packaging.version import Version

from tests.server import ROOT
from tests.tictactoe.players import X_WINS, Guest, expect, log_in, move

pytestmark = pytest.mark.install

FIRST_RELEASE = Version("0.1.0")


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options).strip()


def git(repository, *args):
    """With none of this machine's settings for git, such as a name, signing or hooks."""
    env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    return run("git", *author, *args, cwd=repository, env=env)


def commit(repository):
    """Commits all that is there, and returns the start of the commit's id."""
    git(repository, "add", "--all")
    git(repository, "commit", "--allow-empty", "--message", "Test")
    return git(repository, "rev-parse", "HEAD")[:7]


@pytest.fixture
def plain_copy(tmp_path):
    """The work tree as it stands, without git."""
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().splitlines()]
    return shutil.copytree(ROOT, tmp_path / "site", ignore=shutil.ignore_patterns(".git", *ignored))


@pytest.fixture
def repository(plain_copy):
    git(plain_copy, "init")
    commit(plain_copy)
    return plain_copy


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture
def install(venv):
    """Runs `pip install`, and returns the site's command."""

    def pip_install(*args):
        run(venv / "bin/pip", "install", "--constraint", ROOT / "constraints.txt", *args)
        return venv / "bin/tictactoe"

    yield pip_install
    run(venv / "bin/pip", "uninstall", "--yes", "tictactoe-site")


@pytest.fixture(params=["wheel", "git"])
def installed(request, repository, venv, install, tmp_path):
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(venv / "bin/pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("*.whl")
    return install(source)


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


def test_pip_upgrades_from_the_first_release_and_from_commit_to_commit(repository, install, venv):
    url, project = f"git+{repository.as_uri()}", repository / "pyproject.toml"
    present = project.read_text()
    project.write_text(present.replace('dynamic = ["version"]', f'version = "{FIRST_RELEASE}"'))
    commit(repository)
    assert Version(run(install(url), "--version")) == FIRST_RELEASE

    project.write_text(present)
    versions = [FIRST_RELEASE]
    for news in ("first", "second"):
        (repository / "tictactoe/news.py").write_text(f"print({news!r})")
        head = commit(repository)
        versions.append(Version(run(install("--upgrade", url), "--version")))
        assert versions[-1] > versions[-2]
        assert versions[-1].local.startswith(f"g{head}")
        assert run(venv / "bin/python", "-m", "tictactoe.news", cwd=venv) == news

    git(repository, "tag", "v7.0.0")
    assert run(install("--upgrade", url), "--version") == "7.0.0"


def test_a_plain_copy_installs_whatever_repository_is_around_it(plain_copy, install):
    git(plain_copy.parent, "init")
    commit(plain_copy.parent)
    version = Version(run(install(plain_copy), "--version"))
    assert version > FIRST_RELEASE
    assert version.local is None


def test_a_shallow_clone_installs(repository, install, tmp_path):
    head = commit(repository)
    git(tmp_path, "clone", "--depth=1", repository.as_uri(), "shallow")
    version = Version(run(install(tmp_path / "shallow"), "--version"))
    assert version > FIRST_RELEASE
    assert version.local.startswith(f"g{head}")


def test_a_checkout_names_the_commit_that_it_has_moved_to(repository, install):
    command = install("--editable", repository)
    at_first = Version(run(command, "--version"))
    head = commit(repository)
    assert re.fullmatch(
        rf"commit {head}\w* \(installed as {re.escape(str(at_first))}\)", run(command, "--version")
    )
