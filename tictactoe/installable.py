"""What a browser needs to install the site as an app.

These replies depend on the language and not on who asks, so all are safe to cache.
"""

import hashlib
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language, get_language_bidi
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    description = {
        "id": "/",
        "lang": get_language(),
        "dir": "rtl" if get_language_bidi() else "ltr",
        "name": _("Tic-tac-toe"),
        "short_name": _("Tic-tac-toe"),
        "description": _("Tic-tac-toe and its larger relatives, against friends or the computer."),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#f7f3ea",
        "theme_color": "#26223a",
        "categories": ["games"],
        "icons": [
            {"src": static("icons/icon.svg"), "sizes": "any", "type": "image/svg+xml"},
            {"src": static("icons/icon-192.png"), "sizes": "192x192", "type": "image/png"},
            {
                "src": static("icons/icon-512.png"),
                "sizes": "512x512",
                "type": "image/png",
                "purpose": "any maskable",
            },
        ],
    }
    return JsonResponse(description, content_type="application/manifest+json")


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
