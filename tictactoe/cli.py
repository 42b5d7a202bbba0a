"""The `tictactoe` command: Django's management commands, on this site's settings."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from tictactoe import version


def main() -> None:
    if sys.argv[1:2] == ["version"] or "--version" in sys.argv:  # Django would print its own
        print(version.describe())
        return
    os.umask(0o077)  # the database and its copies hold sessions, in whatever folder
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tictactoe.settings")
    try:
        # Left to itself, Django hides a bad setting behind "Unknown command".
        _ = settings.INSTALLED_APPS
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
