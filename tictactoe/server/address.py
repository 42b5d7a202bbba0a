"""The addresses at which a server can be reached, and the Host headers it answers."""

import re
import socket
from ipaddress import ip_address

import ifaddr
from django.conf import settings

EVERY_INTERFACE = ("0.0.0.0", "::")
# The adapters of containers, virtual machines and VPNs.
VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vbox|vm|lx|u?tun|tap|wg|tail)|virtual", re.I)


def publish(host: str, port: int) -> list[str]:
    """Tells the site where it is listening, and returns the lines that tell the operator."""
    local = in_url("127.0.0.1" if host in EVERY_INTERFACE else host)
    lines = [f"Serving at http://{local}:{port}/"]
    settings.ALLOWED_HOSTS.append(local)
    if settings.PUBLIC_URL:
        return [*lines, f"Players use {settings.PUBLIC_URL}/"]
    if not is_loopback(host):
        address = in_url(network_address() if host in EVERY_INTERFACE else host)
        settings.NETWORK_HOST = f"{address}:{port}"
        settings.ALLOWED_HOSTS.extend(network_names(address))
        lines.append(f"Others on your network use http://{settings.NETWORK_HOST}/")
    return lines


def network_names(address: str) -> list[str]:
    if not settings.MAIL_ENABLED:
        return ["*"]  # a router may know this machine by any name
    # A password reset mail repeats the Host header, so a stranger must not choose it.
    name = socket.gethostname().lower()
    return [address, name, f"{name}.local"]


def network_address() -> str:
    """The address of this machine that its neighbours most likely share a network with."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), not entry.ip.startswith("192.168."), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else socket.gethostname().lower()


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
