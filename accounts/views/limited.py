"""Limits on the account forms, and the page that says how long to wait."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.views import View

from accounts import limits
from accounts.identity import client_address


class Limited(View):
    """Counts each sending of the form. allauth's own limits cannot tell the wait, so are off."""

    limit: limits.Limit

    def sender(self) -> object:
        return client_address(self.request)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        sender = self.sender()  # first, since it may choose another limit
        limits.spend(self.limit, sender)
        return super().post(request, *args, **kwargs)  # type: ignore[misc]


class OverLimitPage(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, limits.OverLimit):
            return None
        return error.stamp(render(request, "429.html", {"message": error.message}))
