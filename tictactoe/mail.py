"""Django's mail settings, in the form that the installed Django wants."""

from smtplib import SMTP_PORT, SMTP_SSL_PORT
from typing import Any

import django
from django.core.mail.backends import dummy

SMTP = "django.core.mail.backends.smtp.EmailBackend"
TIMEOUT_SECONDS = 10


class NoMail(dummy.EmailBackend):
    """A site may do without mail, but `check --deploy` takes the dummy backend for a mistake."""


def mail_settings(from_url: dict[str, Any]) -> dict[str, Any]:
    """Takes the `EMAIL_*` settings that EMAIL_URL gave. Django 6.1 replaced them with `MAILERS`."""
    given = {"EMAIL_BACKEND": f"{__name__}.NoMail", "EMAIL_TIMEOUT": TIMEOUT_SECONDS, **from_url}
    if django.VERSION < (6, 1):
        return given
    backend = given["EMAIL_BACKEND"]
    options = _smtp_options(given) if backend == SMTP else {}
    return {"MAILERS": {"default": {"BACKEND": backend, "OPTIONS": options}}}


def _smtp_options(given: dict[str, Any]) -> dict[str, Any]:
    use_ssl = bool(given.get("EMAIL_USE_SSL"))
    return {
        "host": given["EMAIL_HOST"],
        # As on earlier Djangos. This one would choose another port for STARTTLS.
        "port": given["EMAIL_PORT"] or (SMTP_SSL_PORT if use_ssl else SMTP_PORT),
        "username": given["EMAIL_HOST_USER"],
        "password": given["EMAIL_HOST_PASSWORD"],
        "use_tls": bool(given.get("EMAIL_USE_TLS")),
        "use_ssl": use_ssl,
        "timeout": given["EMAIL_TIMEOUT"],
    }
