"""Which version of the site this is. The build takes it from git: see pyproject.toml."""

import subprocess
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def describe() -> str:
    """A checkout keeps the version that it was installed as, whatever has been pulled since."""
    installed, commit = _installed(), _checked_out()
    if commit is None or f"+g{commit[:7]}" in installed:
        return installed
    return f"commit {commit[:9]} (installed as {installed})"


def _installed() -> str:
    try:
        return metadata.version("tictactoe-site")
    except metadata.PackageNotFoundError:
        return "unknown"


def _checked_out() -> str | None:
    if not (ROOT / ".git").exists():  # or git would answer for any repository around an install
        return None
    try:
        command = ["git", "rev-parse", "HEAD"]
        return subprocess.check_output(command, cwd=ROOT, text=True, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return None
