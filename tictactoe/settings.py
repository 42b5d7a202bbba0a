"""The site's only settings file. docs/deploy.md lists the environment variables."""

import hashlib
import os
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from platformdirs import user_data_path

from tictactoe import environment as env
from tictactoe import folders
from tictactoe.mail import mail_settings

# Folders

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package. A checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DATA_DIR = env.read("TICTACTOE_DATA_DIR", env.folder, user_data_path("tictactoe", appauthor=False))
folders.make_private(DATA_DIR, "TICTACTOE_DATA_DIR")
CACHE_DIR = env.read("TICTACTOE_CACHE_DIR", env.folder, DATA_DIR / "cache")
folders.make_private(CACHE_DIR, "TICTACTOE_CACHE_DIR")
os.environ.setdefault("NUMBA_CACHE_DIR", str(CACHE_DIR / "numba"))

# The site

DEBUG = env.read("TICTACTOE_DEBUG", env.switch, False)
PUBLIC_URL = env.read("TICTACTOE_PUBLIC_URL", env.origin, "")
RATE_LIMITS = env.read("TICTACTOE_RATE_LIMITS", env.switch, True)
SIGNUPS = env.read("TICTACTOE_SIGNUPS", env.switch, True)
TRUSTED_PROXIES: list[str] = env.read("TICTACTOE_TRUSTED_PROXIES", env.networks, [])
NETWORK_HOST = ""  # "address:port" as other machines see it; `serve --host 0.0.0.0` fills it in

INSTALLED_APPS = [
    "tictactoe",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "ninja",
    "accounts",
    "games",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.cookies.AdoptBareCookies",
    "accounts.middleware.FreshPages",
    "accounts.repeats.FormsOnce",
    "accounts.middleware.KeepLogin",
    "accounts.browsers.RememberBrowser",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.views.limited.OverLimitPage",
    "tictactoe.nul.RefuseNulInAdmin",
    "games.api.errors.ApiReplies",
]

MESSAGE_STORAGE = "accounts.cookies.Messages"

ROOT_URLCONF = "tictactoe.urls"
ASGI_APPLICATION = "tictactoe.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context.viewer",
                "accounts.returning.links",
            ],
        },
    },
]

TIME_ZONE = "UTC"

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]

# Static files. The version is in the folder's name, so it covers relative imports too.

STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_VERSION = folders.fingerprint(
    ASSETS_DIR / "static", version("django"), version("django-ninja")
)
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = CACHE_DIR / "static" / STATIC_VERSION

# Database, cache and channel layer

POSTGRES: dict[str, Any] = env.read("DATABASE_URL", env.postgres, {})
REDIS_URL = env.read("REDIS_URL", env.redis, "")
SEVERAL_PROCESSES = bool(POSTGRES and REDIS_URL)  # whether there may be

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "tictactoe.sqlite3",
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        # A deferred transaction that reads and then writes fails at once on a busy database.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    },
}
if POSTGRES:
    POSTGRES["CONN_HEALTH_CHECKS"] = True
    POSTGRES["OPTIONS"] = {"connect_timeout": 5, **POSTGRES.get("OPTIONS", {})}
# The server's threads are few and long-lived (see handler.py), so they are the connection pool.
DATABASES: dict[str, dict[str, Any]] = {"default": (POSTGRES or SQLITE) | {"CONN_MAX_AGE": None}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Apart, so that finished analyses and replies to forms never push out a limit's count.
CACHES: dict[str, dict[str, Any]] = {
    name: {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": name,
        "TIMEOUT": 600,
        "OPTIONS": {"MAX_ENTRIES": most},
    }
    for name, most in {"default": 100_000, "analyses": 500, "replies": 2000}.items()
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}
}
if REDIS_URL:
    # Pub/sub ignores Redis's database numbers, so sites that share a Redis differ by prefix.
    REDIS_PREFIX = f"tictactoe.{POSTGRES.get('NAME', DATA_DIR.name)}"
    CACHES = {
        name: {
            "BACKEND": "tictactoe.cache.RedisOrMemory",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": REDIS_PREFIX,
            "TIMEOUT": memory["TIMEOUT"],
            "OPTIONS": {"socket_timeout": 2, "socket_connect_timeout": 2},
            "MEMORY": memory,
        }
        for name, memory in CACHES.items()
    }
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": REDIS_PREFIX},
    }

# Security

SECRET_KEY = env.read("TICTACTOE_SECRET_KEY", env.secret, "") or folders.own_secret_key(
    DATA_DIR / "secret_key"
)
COOKIE_SUFFIX = "_" + hashlib.sha256(f"cookies {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"sessionid{COOKIE_SUFFIX}"
CSRF_COOKIE_NAME = f"csrftoken{COOKIE_SUFFIX}"

PUBLIC_HOST = urlsplit(PUBLIC_URL).hostname
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
if PUBLIC_HOST:
    ALLOWED_HOSTS.append(f"[{PUBLIC_HOST}]" if ":" in PUBLIC_HOST else PUBLIC_HOST)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

HTTPS = PUBLIC_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
# HSTS is for our own name only. Its subdomains may be other people's sites, on plain HTTP.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_HSTS_SECONDS = 30 * 24 * 3600 if HTTPS else 0
# Browsers ignore this header over plain HTTP, and say so with an error on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

CSRF_FAILURE_VIEW = "accounts.views.stale.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.hashers.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 365 * 24 * 3600  # The cookie is a guest's only way back to their games.

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False  # Guests are logged in, yet need those pages.
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_RATE_LIMITS = False  # accounts/limits.py has them

# Mail

MAIL: dict[str, Any] = env.read("EMAIL_URL", env.mail, {})
MAIL_ENABLED = bool(MAIL)
vars().update(mail_settings(MAIL))
DEFAULT_FROM_EMAIL = env.read("TICTACTOE_MAIL_FROM", str, f"tictactoe@{PUBLIC_HOST or 'localhost'}")

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "safe": {
            "class": "tictactoe.logs.SafeFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused request is the client's business, and would let anyone fill the log.
        "django.request": {"level": "ERROR"},
    },
}
