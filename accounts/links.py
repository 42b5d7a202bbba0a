from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}


def public_url(request: HttpRequest, path: str) -> str:
    """An absolute link to `path` that works on other people's devices too."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    host = request.get_host()
    if settings.NETWORK_HOST and split_domain_port(host)[0] in THIS_MACHINE:
        host = settings.NETWORK_HOST
    return f"{request.scheme}://{host}{path}"
