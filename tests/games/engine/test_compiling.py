"""Each test runs new processes, since a process compiles or loads a function only once."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import games

PROVE = """
import sys
from games.engine import Position, Rules, analyse, choose_move
assert "numba" not in sys.modules
assert choose_move(Position.start(), "medium") in range(9) and "numba" not in sys.modules

from numba.core.event import install_recorder
with install_recorder("numba:compile") as first:
    choose_move(Position.start(), "hard")
with install_recorder("numba:compile") as later:
    values = [analyse(Position.start(Rules(*board)), 60).value for board in [(4, 3), (6, 5)]]
    choose_move(Position.start(), "unbeatable")
print(values, bool(first.buffer), bool(later.buffer), "django" in sys.modules)
"""

CALLER = """
from pathlib import Path
import callee
from games.engine.compiling import Compiler
compiled = Compiler(Path(__file__), Path(callee.__file__))
number = compiled(callee.number)
@compiled
def twice():
    return 2 * number()
print(twice())
"""


def run(folder, cache, *arguments):
    env = os.environ | {"NUMBA_CACHE_DIR": str(cache), "PYTHONPATH": str(folder)}
    command = [sys.executable, "-B", *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def install(folder):
    source = Path(games.__file__).parent
    shutil.copytree(source / "engine", folder / "games/engine", ignore=lambda *_: ["__pycache__"])
    shutil.copy(source / "__init__.py", folder / "games")
    return folder


@pytest.mark.tour
def test_a_read_only_install_compiles_once_and_then_loads_from_the_cache(tmp_path):
    folder = install(tmp_path / "install")
    files = set(folder.rglob("*"))
    for path in files:
        path.chmod(0o555)

    assert run(folder, tmp_path / "cache", "-c", PROVE) == "[1, 0] True False False"
    assert run(folder, tmp_path / "cache", "-c", PROVE) == "[1, 0] False False False"
    assert set(folder.rglob("*")) == files  # root could write there despite the mode


def test_a_change_to_a_called_module_is_never_missed(tmp_path):
    folder = install(tmp_path)
    (folder / "caller.py").write_text(CALLER)
    for number in 1, 2:
        (folder / "callee.py").write_text(f"def number(): return {number}")
        assert run(folder, tmp_path / "cache", "caller.py") == str(2 * number)


def test_code_still_runs_where_no_cache_can_be_written(tmp_path):
    folder = install(tmp_path)
    (folder / "caller.py").write_text(CALLER)
    (folder / "callee.py").write_text("def number(): return 3")
    assert run(folder, folder / "callee.py" / "cache", "caller.py") == "6"
    assert not list(folder.rglob("*.nbi"))


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_a_damaged_cache_is_made_again(tmp_path, kind):
    folder = install(tmp_path)
    (folder / "caller.py").write_text(CALLER)
    (folder / "callee.py").write_text("def number(): return 3")
    run(folder, tmp_path / "cache", "caller.py")
    [damaged] = (tmp_path / "cache").rglob(f"caller*.{kind}")
    damaged.write_bytes(b"" if kind == "nbi" else damaged.read_bytes()[:100])
    assert run(folder, tmp_path / "cache", "caller.py") == "6"
    assert damaged.stat().st_size > 100
