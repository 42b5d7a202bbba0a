"""PostgreSQL takes no NUL in a query, and the admin passes on what its address holds."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class RefuseNulInAdmin(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/admin/"):
            sent = [*request.GET.lists(), *request.POST.lists()]
            texts = [request.path, *(text for name, values in sent for text in (name, *values))]
            if any("\0" in text for text in texts):
                raise BadRequest("A NUL character")
