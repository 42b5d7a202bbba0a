"""Every failure of an API call, as the same error object that sockets send."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from ninja.errors import HttpError, ValidationError

from games.core.replies import SERVER_FAULT, error_of
from games.core.schemas import bad_input
from games.infra.write_queue import Unavailable
from tictactoe.refusal import Refusal

logger = logging.getLogger("django.request")


def respond_to(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    match error:
        case Refusal():
            refusal = error
        case ValidationError():
            refusal = bad_input(error.errors)
        case HttpError():
            message = _("The request's body could not be read. Send JSON.")
            refusal = Refusal("bad_input", message, error.status_code)
        case OperationalError() | InterfaceError():
            logger.error("The database refused %s %r: %s", request.method, request.path, error)
            refusal = Unavailable()
        case Http404():
            refusal = Refusal("not_found", _("There is nothing at this address."), 404)
        case _:
            logger.exception("%s %r failed", request.method, request.path)
            refusal = SERVER_FAULT
    return refusal.stamp(JsonResponse(error_of(refusal)))


class ApiReplies(MiddlewareMixin):
    """Keeps replies out of caches, as they differ by viewer, and puts the last errors in JSON.

    An unknown address or method is refused before ninja's handlers could see it.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.path.startswith("/api/"):
            return response
        patch_cache_control(response, private=True, no_store=True)
        if isinstance(response, JsonResponse):
            return response
        if response.status_code == 404:
            return respond_to(request, Http404())
        if response.status_code == 405:
            allowed = response["Allow"]
            message = format_lazy(_("Use {methods} here."), methods=allowed)
            response = respond_to(request, Refusal("wrong_method", message, 405))
            response["Allow"] = allowed
        return response
