"""The files in deploy/ that no test can run."""

import re

from tests.server import ROOT


def test_compose_passes_on_every_setting_but_the_images_own_folders():
    read = set(re.findall(r'env\.read\(\s*"(\w+)"', (ROOT / "tictactoe/settings.py").read_text()))
    passed = set(re.findall(r"^ +([A-Z_]+): ", (ROOT / "deploy/compose.yaml").read_text(), re.M))
    assert read - passed == {"TICTACTOE_DATA_DIR", "TICTACTOE_CACHE_DIR"}


def test_the_unit_never_gives_up_and_has_a_home_that_it_may_read():
    unit, service = (ROOT / "deploy/tictactoe@.service").read_text().split("[Service]")
    assert "StartLimitIntervalSec=0" in unit.splitlines()
    assert {"Environment=HOME=/var/lib/tictactoe", "ProtectHome=tmpfs"} <= set(service.splitlines())
