from django.conf import settings
from django.test import Client

from accounts import cookies, identity
from tests.accounts.steps import handshake, who
from tests.server import cookie_name


def test_each_install_has_names_of_its_own(server):
    with server.client() as other_site:
        assert cookie_name(other_site.get("/").cookies, "csrftoken") != settings.CSRF_COOKIE_NAME


def test_a_login_from_before_the_names_is_kept_and_then_safe_from_other_sites(client, guest):
    client.force_login(guest)
    key = client.cookies.pop(settings.SESSION_COOKIE_NAME).value
    client.cookies.load({"sessionid": key, "preferences": "%7B%22theme%22:%22dark%22%7D"})
    socket = handshake()
    socket["headers"].append((b"cookie", f"sessionid={key}".encode()))
    assert identity.user_of_socket(socket) == guest
    page = client.get("/")
    assert guest.username in page.text
    assert all(name.endswith(settings.COOKIE_SUFFIX) for name in page.cookies)
    assert page.cookies[settings.SESSION_COOKIE_NAME]["httponly"]

    client.cookies.load({"sessionid": "another-sites-key", "preferences": "theirs"})
    assert 'data-theme="dark"' in client.get("/").text
    assert who(client) == guest.username


def test_another_sites_login_is_neither_taken_nor_removed(db):
    client = Client()
    client.cookies["sessionid"] = "anothersiteskey"
    assert not {"sessionid", cookies.own("sessionid")} & set(client.get("/").cookies)
