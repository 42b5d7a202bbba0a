"""What the real server does with HTTP, below the views."""

import re
import socket
from urllib.parse import urljoin

import pytest

from tests.tictactoe.players import log_in


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


def test_healthz_checks_each_part(client):
    reply = client.get("/healthz")
    assert (reply.status_code, reply.json()) == (
        200,
        dict.fromkeys(["database", "writing", "search", "layer"], "ok"),
    )


def test_pages_are_compressed_and_carry_the_security_headers(client):
    headers = client.get("/").headers
    assert headers["Content-Encoding"] == "gzip"
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_a_login_is_kept_and_a_form_without_its_csrf_token_is_refused(client):
    assert log_in(client, "carol").status_code == 302
    assert client.post("/accounts/logout/").status_code == 403
    assert "carol" in client.get("/").text
    missing = client.get("/nowhere/")
    assert (missing.status_code, "carol" in missing.text) == (404, True)


def test_another_host_name_is_refused(client):
    assert client.get("/", headers={"Host": "stranger.example"}).status_code == 400


def test_every_script_and_its_imports_are_compressed_and_cached_for_good(client):
    waiting = re.findall(r'(?:src|href)="(/static/[^"]+\.(?:js|css))"', client.get("/").text)
    linked, seen = set(waiting), set()
    while waiting:
        if (url := waiting.pop()) in seen:
            continue
        seen.add(url)
        reply = client.get(url).raise_for_status()
        assert "immutable" in reply.headers["Cache-Control"], url
        assert reply.headers.get("Content-Encoding") == "gzip" or len(reply.content) < 500, url
        waiting += [urljoin(url, name) for name in re.findall(r'from "(\.[^"]+)"', reply.text)]
    assert linked and seen


def test_another_versions_files_are_not_served(client):
    assert client.get("/static/000000000000/admin/css/base.css").status_code == 404


def test_a_large_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(
            b"POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n"
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_client_that_sends_a_large_body_anyway_is_told_why(client, in_chunks):
    body = b" " * 2_000_000
    reply = client.post("/api/v1/guests", content=iter([body]) if in_chunks else body)
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
    assert client.post("/api/v1/guests", content=b" " * 60_000).is_success
