"""A player's own colours for the marks."""

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from accounts.preferences import Preferences

YEAR = 365 * 24 * 3600


@require_safe
@cache_control(max_age=YEAR, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    """A stylesheet, since the CSP allows no inline style and a script would come too late."""
    try:
        own = Preferences(
            x_colour=request.GET.get("x") or None, o_colour=request.GET.get("o") or None
        )
    except ValidationError:
        return HttpResponseBadRequest("Write a colour as #rrggbb.", content_type="text/plain")
    rule = f":root{{--own-x:{own.x_colour or 'initial'};--own-o:{own.o_colour or 'initial'}}}"
    return HttpResponse(rule, content_type="text/css")
