"""Works out the client's address and scheme, believing headers only from a trusted proxy."""

from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings

Scope = dict[str, Any]


def as_the_client_sent_it(scope: Scope) -> Scope:
    # This server never speaks TLS, so under an https address a proxy has taken it off.
    secure = settings.HTTPS
    client = scope.get("client")
    if client and is_trusted(client[0]):
        client = [forwarded_address(scope) or client[0], client[1]]
        if schemes := header_values(scope, b"x-forwarded-proto"):
            secure = schemes[-1].lower() == "https"
    scheme = ("http" if scope["type"] == "http" else "ws") + ("s" if secure else "")
    return {**scope, "client": client, "scheme": scheme}


def forwarded_address(scope: Scope) -> str | None:
    """The nearest address that is not one of our proxies. Any before it may be made up."""
    address = None
    for hop in reversed(header_values(scope, b"x-forwarded-for")):
        try:
            address = str(ip_address(hop))
        except ValueError:
            break
        if not is_trusted(address):
            break
    return address


def is_trusted(address: str) -> bool:
    return any(ip_address(address) in ip_network(proxy) for proxy in settings.TRUSTED_PROXIES)


def header_values(scope: Scope, name: bytes) -> list[str]:
    lines = [value.decode("latin-1") for key, value in scope["headers"] if key == name]
    return [value.strip() for line in lines for value in line.split(",")]
