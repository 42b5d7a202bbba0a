import os
from pathlib import Path
from typing import Any

import environ

SECRET_KEY = "only for benchmarks on loopback"
ALLOWED_HOSTS = ["127.0.0.1"]
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "benchmarks.baseline",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]
ROOT_URLCONF = "benchmarks.baseline.site"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": Path(os.environ["TICTACTOE_DATA_DIR"]) / "baseline.sqlite3",
        # SQLite's defaults, but for these, without which concurrent requests fail.
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 60},
    }
}
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

if url := os.environ.get("DATABASE_URL"):
    pool = {"min_size": 2, "max_size": 20, "timeout": 60}
    DATABASES["default"] = environ.Env.db_url_config(url) | {"OPTIONS": {"pool": pool}}
if url := os.environ.get("REDIS_URL"):
    backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
    CHANNEL_LAYERS["default"] = {"BACKEND": backend, "CONFIG": {"hosts": [url]}}
