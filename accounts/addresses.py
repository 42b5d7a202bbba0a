"""Where a request or a socket comes from."""

from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest

Scope = Mapping[str, Any]


def scope_header(scope: Scope, name: bytes) -> str:
    values = (value for header, value in scope["headers"] if header == name)
    return (b"; " if name == b"cookie" else b",").join(values).decode("latin-1")


def client_address(source: HttpRequest | Scope) -> str:
    """The address that limits count against. For IPv6 it is the /64, which one home owns whole."""
    if isinstance(source, HttpRequest):
        peer, forwarded = source.META.get("REMOTE_ADDR"), source.headers.get("X-Forwarded-For", "")
    else:
        peer, forwarded = (
            (source.get("client") or [""])[0],
            scope_header(source, b"x-forwarded-for"),
        )
    address = _parse(peer or "") or IPv4Address(0)
    # Each proxy appends the address it saw. Whatever is left of those, the client wrote.
    for hop in reversed(forwarded.split(",")):
        if not _is_trusted_proxy(address) or not (sender := _parse(hop)):
            break
        address = sender
    if isinstance(address, IPv6Address):
        address = ip_network((int(address), 64), strict=False).network_address
    return str(address)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted_proxy(address: IPv4Address | IPv6Address) -> bool:
    return any(address in ip_network(proxy) for proxy in settings.TRUSTED_PROXIES)
