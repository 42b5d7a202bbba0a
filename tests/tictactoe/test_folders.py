import os

import pytest
from django.core.exceptions import ImproperlyConfigured

from tictactoe import folders


def test_each_install_keeps_a_private_key_of_its_own(tmp_path):
    key = folders.own_secret_key(tmp_path / "one")
    assert key == folders.own_secret_key(tmp_path / "one") != folders.own_secret_key(tmp_path / "2")
    assert (tmp_path / "one").stat().st_mode & 0o777 == 0o600


def test_an_unusable_folder_names_its_variable(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ImproperlyConfigured, match="Set THE_FOLDER"):
        folders.make_private(tmp_path / "file", "THE_FOLDER")


def test_the_fingerprint_follows_every_file_and_version(tmp_path):
    (tmp_path / "js").mkdir()
    (tmp_path / "js/board.js").write_text("old")
    old = folders.fingerprint(tmp_path, "5.2")
    assert old == folders.fingerprint(tmp_path, "5.2")
    assert old != folders.fingerprint(tmp_path, "6.0")
    (tmp_path / "js/board.js").write_text("new")
    assert old != folders.fingerprint(tmp_path, "5.2")


def test_only_old_caches_of_other_versions_are_cleared(tmp_path):
    for name in ("current", "recent", "old", "photos", "copy"):
        (tmp_path / name).mkdir()
        if name != "photos":
            folders.mark_as_ours(tmp_path / name, "old" if name == "copy" else name)
        if name != "recent":
            os.utime(tmp_path / name, (0, 0))
    folders.clear_older_caches(tmp_path / "current")
    assert {path.name for path in tmp_path.iterdir()} == {"current", "recent", "photos", "copy"}
