"""Pages read their query strings with the same schemas as the API."""

from typing import TypeVar

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from pydantic import BaseModel, ValidationError

Schema = TypeVar("Schema", bound=BaseModel)


def parse_query(request: HttpRequest, schema: type[Schema]) -> Schema:
    # A form sends its empty fields too.
    given = {name: value for name, value in request.GET.dict().items() if value.strip()}
    try:
        return schema.model_validate(given)
    except ValidationError as error:
        raise BadRequest("This address has a value that the page does not know.") from error
