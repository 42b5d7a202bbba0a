import re
import subprocess
import sys

import pytest

from tests.server import ROOT

pytestmark = pytest.mark.usefixtures("committed_database")


def test_the_bot_in_the_docs_plays_a_game(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")  # the bot would use this machine's proxy
    [bot] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    done = subprocess.run(
        [sys.executable, "-c", bot, server.url], capture_output=True, text=True, timeout=60
    )
    assert re.fullmatch(r"Result: (X|O|draw) [XO.]{9}\n", done.stdout), done.stdout + done.stderr
