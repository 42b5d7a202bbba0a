"""The scripts' sentences in one language, at an address that changes whenever they do."""

from functools import cache
from pathlib import Path

import django
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from tictactoe import folders

SOURCE_LANGUAGE = "en"
YEAR = 365 * 24 * 3600


def catalogue_url(language: str) -> str | None:
    """None for the language that the scripts are written in, which needs no catalogue."""
    if language == SOURCE_LANGUAGE:
        return None
    return reverse("catalogue", args=[_version(), language])


@require_safe
def catalogue(request: HttpRequest, version: str, language: str) -> HttpResponseBase:
    if version != _version() or language not in dict(settings.LANGUAGES):
        raise Http404
    # Naming the package leaves out the admin's sentences.
    with translation.override(language):
        response = JavaScriptCatalog.as_view(packages=["tictactoe"])(request)
    response["Content-Language"] = language
    patch_cache_control(response, public=True, max_age=YEAR, immutable=True)
    return response


@cache
def _version() -> str:
    version = django.__version__
    for folder in settings.LOCALE_PATHS:
        version = folders.fingerprint(Path(folder), version)
    return version
