from typing import Any

from django.http import HttpResponse
from ninja.responses import codes_4xx
from pydantic_core import to_json

from games.core.replies import Error


def or_error(schema: Any, status: int = 200) -> dict[Any, Any]:
    """An operation's `response`, for the OpenAPI document."""
    return {status: schema, codes_4xx | {422}: Error}


def reply(message: Any) -> HttpResponse:
    """For what `present` made: it is typed already, and checking it again would double its cost."""
    return HttpResponse(to_json(message), content_type="application/json")
