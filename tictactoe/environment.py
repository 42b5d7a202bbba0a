"""Reads settings from the environment. A bad value stops the start and names its variable."""

import ipaddress
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

Value = TypeVar("Value")


def read(name: str, parse: Callable[[str], Value], default: Value) -> Value:
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    try:
        return parse(text)
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} is not valid: {error}.") from None


def switch(text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise ValueError("use on or off")
    return text.lower() == "on"


def folder(text: str) -> Path:
    return Path(text).expanduser().resolve()


def networks(text: str) -> list[str]:
    return [str(ipaddress.ip_network(part.strip(), strict=False)) for part in text.split(",")]


def secret(text: str) -> str:
    if len(text) < 50:
        raise ValueError("use at least 50 random characters")
    return text


def origin(text: str) -> str:
    """An address in the form that browsers send in an Origin header."""
    text = text.lower().rstrip("/")
    url = urlsplit(with_scheme(text, "https", "http"))
    if not url.hostname or url.username or url.path or url.query or url.fragment:
        raise ValueError("give a host and no path, as in https://play.example.org")
    return text.removesuffix(":443" if url.scheme == "https" else ":80")


def postgres(text: str) -> dict[str, Any]:
    config: dict[str, Any] = Env.db_url_config(with_scheme(text, "postgres", "postgresql"))
    if not config["NAME"]:
        raise ValueError("end it with the database's name")
    return config


def redis(text: str) -> str:
    return with_scheme(text, "redis", "rediss", "unix")


def mail(text: str) -> dict[str, Any]:
    url = with_scheme(text, "smtp", "smtp+tls", "smtp+ssl", "consolemail")
    config: dict[str, Any] = Env.email_url_config(url)
    return config


def with_scheme(text: str, *schemes: str) -> str:
    """Checks a URL without repeating any of it, since it may hold a password."""
    try:
        url = urlsplit(text)
        _ = url.port
    except ValueError:
        raise ValueError("its host or port cannot be read") from None
    if url.scheme not in schemes or "://" not in text:
        raise ValueError("start it with " + " or ".join(f"{scheme}://" for scheme in schemes))
    return url.scheme + text[len(url.scheme) :]
