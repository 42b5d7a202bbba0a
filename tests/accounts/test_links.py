import pytest

from accounts.links import public_url


@pytest.mark.parametrize(
    ("public", "network", "host", "expected"),
    [
        ("", "", "localhost:8000", "http://localhost:8000/x/"),
        ("", "192.168.1.5:8000", "localhost:8000", "http://192.168.1.5:8000/x/"),
        ("", "192.168.1.5:8000", "[::1]:8000", "http://192.168.1.5:8000/x/"),
        ("", "192.168.1.5:8000", "testserver:8000", "http://testserver:8000/x/"),
        ("https://example.com", "192.168.1.5:8000", "localhost", "https://example.com/x/"),
    ],
)
def test_a_link_uses_an_address_that_others_can_reach(
    rf, settings, public, network, host, expected
):
    settings.PUBLIC_URL, settings.NETWORK_HOST = public, network
    assert public_url(rf.get("/", headers={"host": host}), "/x/") == expected
