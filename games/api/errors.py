"""Every failure of an API call, as the same error object that sockets send."""

import logging

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja.errors import HttpError, ValidationError

from accounts.errors import Refusal
from games.schemas import SERVER_FAULT, bad_input, error_of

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
