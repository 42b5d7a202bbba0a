import pytest

from tictactoe.proxy import as_the_client_sent_it


@pytest.fixture(autouse=True)
def behind_proxies(settings):
    settings.TRUSTED_PROXIES = ["127.0.0.1/32", "10.0.0.0/8"]


def arriving(peer, **headers):
    lines = [(f"x-forwarded-{name}".encode(), text.encode()) for name, text in headers.items()]
    return as_the_client_sent_it({"type": "http", "client": [peer, 1], "headers": lines})


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.1, 192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.1, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.1, nonsense", "127.0.0.1"),
        ("192.0.2.9", "192.0.2.7", "192.0.2.9"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_a_trusted_proxy(peer, forwarded, client):
    assert arriving(peer, **{"for": forwarded})["client"][0] == client


def test_only_a_trusted_proxy_sets_the_scheme(settings):
    assert arriving("127.0.0.1", proto="https")["scheme"] == "https"
    assert arriving("192.0.2.9", proto="https")["scheme"] == "http"
    settings.HTTPS = True
    assert arriving("127.0.0.1", proto="http")["scheme"] == "http"
    assert arriving("127.0.0.1")["scheme"] == "https"
