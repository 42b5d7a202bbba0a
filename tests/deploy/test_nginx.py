"""deploy/nginx.conf in front of a real server, all on loopback."""

import json
import socket
import ssl

import httpx
import pytest
from websockets.sync.client import connect

from accounts.limits import NEW_GUESTS
from tests.backends import Backend, make_certificate
from tests.server import ROOT, Server, cookie, cookie_header, cookie_name, free_port
from tests.tictactoe.players import expect, move, sign_up

pytestmark = pytest.mark.proxy

MAIN_CONF = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp; access_log access.log;
    include site.conf;
}
"""


class Nginx(Backend):
    def prepare(self):
        self.url = f"https://localhost:{self.port}"
        self.plain_port = free_port()
        self.site = Server(
            self.folder / "site",
            TICTACTOE_PUBLIC_URL=self.url,
            TICTACTOE_TRUSTED_PROXIES="127.0.0.1",
            TICTACTOE_RATE_LIMITS="on",
        )
        conf = (ROOT / "deploy/nginx.conf").read_text()
        for shipped, here in {
            # nginx never shuns a lone server, so this one is listed twice.
            "server 127.0.0.1:8000 max_fails=0;": f"server 127.0.0.1:{self.site.port} max_fails=0;"
            * 2,
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            # Not every machine has IPv6.
            "listen [::]:80": f"listen 127.0.0.2:{self.plain_port}",
            "listen [::]:443": f"listen 127.0.0.2:{self.port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/play.example.org/": "",
        }.items():
            assert shipped in conf
            conf = conf.replace(shipped, here)
        (self.folder / "site.conf").write_text(conf)
        (self.folder / "nginx.conf").write_text(MAIN_CONF)
        make_certificate(self.folder)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def command(self):
        return "nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"

    def client(self, address="127.0.0.1", url=None):
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        return httpx.Client(base_url=url or self.url, transport=transport, timeout=30)


@pytest.fixture(scope="module")
def nginx():
    with Nginx() as proxy, proxy.site:
        yield proxy


def test_a_player_signs_up_with_secure_cookies_and_moves_over_a_socket(nginx):
    with nginx.client() as client:
        reply = sign_up(client, "alice")
        assert reply.headers["Strict-Transport-Security"] == "max-age=2592000"
        secure = {each.name for each in client.cookies.jar if each.secure}
        assert secure == set(client.cookies) >= {cookie_name(secure, "sessionid")}
        headers = {"X-CSRFToken": cookie(client.cookies, "csrftoken"), "Origin": nginx.url}
        game = client.post("/api/v1/games", json={"opponent": "local"}, headers=headers).json()
        login = {"Cookie": cookie_header(client.cookies)}

    url = f"wss://localhost:{nginx.port}/ws/games/{game['id']}/"
    with connect(url, ssl=nginx.tls, origin=nginx.url, additional_headers=login, proxy=None) as ws:
        ws.send(json.dumps(move(game, 4)))
        assert expect(ws, "state", lambda state: state["moves"])["board"] == "....X...."


def test_limits_follow_the_real_address_whatever_a_client_claims(nginx):
    def new_guest(client, claimed):
        return client.post("/api/v1/guests", headers={"X-Forwarded-For": claimed}).status_code

    with nginx.client("127.0.0.2") as greedy:
        # Twice the limit, in case its period ends on the way.
        tries = range(2 * NEW_GUESTS.most + 1)
        assert 429 in (new_guest(greedy, f"10.0.{n // 256}.{n % 256}") for n in tries)
    with nginx.client("127.0.0.2", nginx.site.url) as around_the_proxy:
        assert new_guest(around_the_proxy, "10.9.9.9") == 429
    with nginx.client("127.0.0.3") as neighbour:
        assert new_guest(neighbour, "127.0.0.2") < 300


def test_it_offers_http_2(nginx):
    tls = ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")
    tls.set_alpn_protocols(["h2"])
    plain = socket.create_connection(("127.0.0.1", nginx.port))
    with tls.wrap_socket(plain, server_hostname="localhost") as secure:
        assert secure.selected_alpn_protocol() == "h2"


def test_an_outage_logs_no_reset_link_and_ends_when_the_site_is_back(nginx):
    link = "/accounts/password/reset/key/1-hush/"
    with nginx.client() as client:
        assert client.get(f"http://127.0.0.1:{nginx.plain_port}{link}").status_code == 301
        nginx.site.stop()
        assert client.get(link).status_code == 502
        nginx.site.start()
        assert client.get("/").status_code == 200
    for log in ("log", "access.log"):
        assert "hush" not in (nginx.folder / log).read_text()
