import pytest
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.test import Client

from accounts import cookies, identity, services
from accounts.models import User
from tests.accounts.steps import handshake
from tictactoe.refusal import Refusal

SESSION_COOKIE, CSRF_COOKIE = cookies.own("sessionid"), cookies.own("csrftoken")
CSRF = "c" * 32


@pytest.fixture
def post(rf, db):
    def make(**headers):
        request = rf.post("/", headers=headers)
        SessionMiddleware(print).process_request(request)
        AuthenticationMiddleware(print).process_request(request)
        return request

    return make


def refusal_of(function, argument):
    with pytest.raises(Refusal) as caught:
        function(argument)
    return caught.value.code, caught.value.status


def test_a_program_becomes_a_guest_with_a_token_and_no_cookie(db, post):
    reply = Client(enforce_csrf_checks=True).post("/api/v1/guests")
    user = identity.user_of_request(post(authorization=f"bearer  {reply.json()['token']} "))
    assert (user.username, user.is_guest, user.by_token) == (reply.json()["name"], True, True)
    assert not reply.cookies


@pytest.mark.parametrize("header", ["Bearer", "Bearer ttt_unknown", "Bearer \xff"])
def test_a_bad_token_is_refused_even_beside_a_good_cookie(client, alice, header):
    client.force_login(alice)
    reply = client.get("/api/v1/preferences", headers={"authorization": header})
    assert (reply.status_code, reply.json()["code"]) == (401, "bad_token")


def test_a_cookie_needs_the_csrf_token_to_change_anything(client, alice, post):
    client.force_login(alice)
    cookie = f"{SESSION_COOKIE}={client.session.session_key}; {CSRF_COOKIE}={CSRF}"
    assert refusal_of(identity.user_of_request, post(cookie=cookie)) == ("csrf", 403)
    user = identity.user_of_request(post(cookie=cookie, x_csrftoken=CSRF, authorization="Basic e"))
    assert (user, user.by_token) == (alice, False)


def test_a_browser_becomes_a_guest_once(post):
    request = post(cookie=f"{CSRF_COOKIE}={CSRF}", x_csrftoken=CSRF)
    guest = identity.ensure_player(request)
    cookie = f"{SESSION_COOKIE}={request.session.session_key}; {CSRF_COOKIE}={CSRF}"
    request.session.save()
    assert identity.ensure_player(post(cookie=cookie, x_csrftoken=CSRF)) == guest
    assert User.objects.get().is_guest


def test_no_guest_is_made_for_another_site_or_a_program_without_a_token(post):
    assert refusal_of(identity.ensure_player, post()) == ("unauthenticated", 401)
    assert refusal_of(identity.ensure_player, post(cookie=f"{CSRF_COOKIE}={CSRF}")) == ("csrf", 403)
    assert not User.objects.exists()


def test_a_socket_is_known_by_cookie_or_token_in_few_queries(
    client, alice, django_assert_num_queries
):
    client.force_login(alice)
    token = services.create_token(user=alice, name="bot")
    with django_assert_num_queries(2):
        assert identity.user_of_socket(handshake(client)) == alice
    with django_assert_num_queries(1):
        assert identity.user_of_socket(handshake(token=token, origin=None)).by_token
    assert identity.user_of_socket(handshake(origin=None)) is None


@pytest.mark.parametrize(
    "origin", [None, "null", "http://testserver", "http://testserver:8001", "http://example.com"]
)
def test_a_cookie_on_a_socket_needs_this_origin_port_and_all(client, alice, origin):
    client.force_login(alice)
    scope = handshake(client, origin=origin)
    assert refusal_of(identity.user_of_socket, scope) == ("bad_origin", 403)


def test_under_https_only_secure_origins_count(client, alice, settings):
    client.force_login(alice)
    settings.PUBLIC_URL, settings.HTTPS = "https://play.example.com", True
    assert identity.user_of_socket(handshake(client, origin=settings.PUBLIC_URL)) == alice
    assert refusal_of(identity.user_of_socket, handshake(client)) == ("bad_origin", 403)


def test_only_an_account_that_plays_by_token_is_labelled_a_bot(alice, bob, guest):
    alice.by_token = guest.by_token = True
    for user in (alice, bob, guest):
        services.label_bot(user)
    assert list(User.objects.filter(is_bot=True)) == [alice]


@pytest.mark.parametrize(
    ("peer", "counted"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
    ],
)
def test_the_address_is_the_peers_whatever_the_headers_say(rf, peer, counted):
    request = rf.get("/", REMOTE_ADDR=peer, headers={"x-forwarded-for": "198.51.100.1"})
    assert identity.client_address(request) == counted
    assert identity.client_address({"client": [peer, 5000]}) == counted
