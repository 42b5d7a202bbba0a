"""What a browser needs to install the site as an app.

None of these replies depends on who asks, so all are safe to cache.
"""

import hashlib
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    text = render_to_string("site/manifest.webmanifest")
    return HttpResponse(text, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """Browsers ask for this on pages that name no icon, such as the admin's."""
    return redirect(static("icons/icon-192.png"))


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, because a worker controls only the paths below its own."""
    script = Path(str(finders.find("js/service-worker.js"))).read_text(encoding="utf-8")
    # A browser reinstalls a worker whose text has changed, which renews its copy of the page.
    digest = hashlib.sha256(_offline_page().encode()).hexdigest()
    return HttpResponse(f"{script}// {digest}\n", content_type="text/javascript")


def _offline_page() -> str:
    return render_to_string("site/offline.html")  # with no request, so it can name no player
