import ifaddr
import pytest
from django.http.request import validate_host

from tictactoe.server import address


@pytest.fixture(autouse=True)
def laptop(settings, monkeypatch):
    settings.ALLOWED_HOSTS = ["localhost"]
    settings.NETWORK_HOST = ""
    found = {"lo": "127.0.0.1", "virbr0": "192.168.122.1", "wlan0": "10.0.0.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_loopback_is_not_announced_to_the_network(settings):
    assert address.publish("127.0.0.1", 8000) == ["Serving at http://127.0.0.1:8000/"]
    assert not validate_host("laptop.lan", settings.ALLOWED_HOSTS)


def test_the_network_gets_the_address_of_the_real_adapter(settings):
    assert "Others on your network use http://10.0.0.5:8000/" in address.publish("0.0.0.0", 8000)
    assert validate_host("laptop.lan", settings.ALLOWED_HOSTS)


def test_with_mail_on_a_stranger_cannot_choose_the_host_of_a_reset_link(settings):
    settings.MAIL_ENABLED = True
    address.publish("0.0.0.0", 8000)
    assert validate_host("10.0.0.5", settings.ALLOWED_HOSTS)
    assert not validate_host("stranger.example", settings.ALLOWED_HOSTS)
