import django
import pytest

from tictactoe import version


@pytest.mark.parametrize("asked", ["--version", "version", "serve --version"])
def test_the_command_prints_our_version_and_needs_no_data_folder(new_server, asked):
    site = new_server()
    printed = site.manage(*asked.split()).stdout.strip()
    assert printed == version.describe() != django.get_version()
    assert not site.data_dir.exists()


def test_a_checkout_has_a_version_on_a_machine_without_git(new_server):
    assert "commit" not in new_server().manage("--version", PATH="").stdout
