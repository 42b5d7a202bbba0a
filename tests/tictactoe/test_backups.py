import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from django.core.management import CommandError

from tests.tictactoe.players import Guest
from tests.tictactoe.test_serve import ON_SQLITE
from tictactoe import backups


def test_a_running_site_is_backed_up_and_brought_back(new_server):
    site = new_server(**ON_SQLITE).start()
    guest = Guest(site)
    game = guest.play_alone([4, 0])
    backup = Path(site.manage("backup").stdout.strip())
    guest.move(game, 8)
    assert backup.stat().st_mode & 0o077 == 0
    assert "already exists" in site.manage("backup", backup, check=False).stderr
    assert "Stop it before" in site.manage("restore", backup, "--force", check=False).stderr

    site.kill()  # which leaves the last move in the WAL file
    assert "Add --force" in site.manage("restore", backup, check=False).stderr
    site.manage("restore", backup, "--force")

    site.start()
    assert guest.state(game)["moves"] == [4, 0]
    [replaced] = backup.parent.glob("before-restore-*.sqlite3")
    with closing(sqlite3.connect(replaced)) as database:
        assert database.execute("SELECT 1 FROM games_move WHERE cell = 8").fetchall()


@pytest.mark.parametrize("content", [None, b"", b"not a database" * 100])
def test_only_a_copy_of_the_site_can_be_restored(tmp_path, content):
    path = tmp_path / "backup"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(CommandError, match="not a whole copy"):
        backups.require_site_database(path)
    assert path.exists() == (content is not None)


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\nas\share\a b.db", "file:////nas/share/a%20b.db"), (r"C:\a#.db", "file:///C:/a%23.db")],
)
def test_windows_paths_become_uris_without_a_host(path, uri):
    assert backups.sqlite_uri(PureWindowsPath(path)) == uri
