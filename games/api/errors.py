"""Every failure of an API call, as the same error object that sockets send."""

import logging

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from ninja.errors import HttpError, ValidationError

from games.core.schemas import SERVER_FAULT, bad_input, error_of
from tictactoe.refusal import Refusal

logger = logging.getLogger("django.request")


def respond_to(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    match error:
        case Refusal():
            refusal = error
        case ValidationError():
            refusal = bad_input(error.errors)
        case HttpError():
            refusal = Refusal("bad_input", f"{error.message}. Send JSON.", error.status_code)
        case Http404():
            refusal = Refusal("not_found", "There is nothing at this address.", 404)
        case _:
            logger.exception("%s %r failed", request.method, request.path)
            refusal = SERVER_FAULT
    return JsonResponse(error_of(refusal), status=refusal.status)


class JsonErrors(MiddlewareMixin):
    """An unknown address or method is refused before ninja's handlers could put it in JSON."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.path.startswith("/api/") or isinstance(response, JsonResponse):
            return response
        if response.status_code == 404:
            return respond_to(request, Http404())
        if response.status_code == 405:
            allowed = response["Allow"]
            response = respond_to(request, Refusal("wrong_method", f"Use {allowed} here.", 405))
            response["Allow"] = allowed
        return response
