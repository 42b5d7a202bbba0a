"""What keeps a browser's login, and its pages, true while other tabs and requests change them."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin


class KeepLogin(MiddlewareMixin):
    """Only a logout removes the login cookie.

    Django removes any whose session is gone. But a login replaces the session, so a request that
    set out just before it would take the new cookie away, and a new account's games with it.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value and not getattr(request, "logged_out", False):
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


class FreshPages(MiddlewareMixin):
    """Every page holds its viewer's name and theme, so Back must ask for it again."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_store=True)
        return response
