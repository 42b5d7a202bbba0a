"""The real settings, for a server that also speaks the made-up language."""

import os

from tictactoe.settings import *  # noqa: F403

LANGUAGES = [("en", "English"), ("el", "Made-up")]
LOCALE_PATHS = [os.environ["MADE_UP_LOCALE"]]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ROOT_URLCONF = "tests.made_up.urls"
