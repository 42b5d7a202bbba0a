import re
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.test import Client

from accounts import services
from accounts.models import User
from tests.accounts.steps import NEW_PASSWORD, log_in, sign_up, who
from tests.server import free_port
from tictactoe import environment as env
from tictactoe.mail import mail_settings

pytestmark = pytest.mark.django_db


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def mail_port(settings):
    settings.MAIL_ENABLED = True
    port = free_port()
    for name, value in mail_settings(env.mail(f"smtp://127.0.0.1:{port}")).items():
        setattr(settings, name, value)
    return port


@pytest.fixture
def inbox(mail_port):
    """What a real SMTP server on loopback receives."""
    smtp = Controller(Inbox(), "127.0.0.1", mail_port, server_hostname="test", ready_timeout=60)
    smtp.start()
    yield smtp.handler
    smtp.stop()


@pytest.fixture
def dana():
    sign_up(Client(), "dana", email="Dana@example.com")
    return User.objects.get(username="dana")


def ask(client, email="DANA@example.com"):
    return client.post("/accounts/password/reset/", {"email": email}, follow=True)


def link_in(mail):
    return re.search(r"http\S+", mail.get_content())[0]


def reset(client, link):
    form_url = client.get(link).url
    return client.post(form_url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})


def test_the_mailed_link_sets_a_password_once_and_keeps_the_guest(
    client, dana, guest, inbox, heard
):
    client.force_login(guest)
    ask(client)
    [mail] = inbox
    assert mail["To"].lower() == "dana@example.com"
    assert reset(client, link_in(mail)).url == "/"
    assert who(client) == "dana"
    assert ("access_revoked", "dana") in heard
    assert ("guest_merged", guest.username, "dana") in heard
    assert log_in(Client(), "dana", NEW_PASSWORD).url == "/"
    assert "no longer works" in Client().get(link_in(mail)).text


def test_it_works_for_an_account_that_never_logged_in(client, admin, inbox):
    User.objects.update(email="Admin@Example.com")
    ask(client, "admin@example.com")
    reset(client, link_in(inbox[0]))
    assert log_in(Client(), "admin", NEW_PASSWORD).url == "/"


def test_an_unknown_address_gets_the_same_page_and_no_mail(client, dana, inbox):
    assert ask(client, "nobody@example.com").redirect_chain == ask(client).redirect_chain
    assert len(inbox) == 1


def test_players_who_share_an_address_each_get_a_link(client, dana, inbox):
    sign_up(Client(), "eli", email="dana@example.com")
    ask(client)
    assert sorted(mail.get_content().split()[1] for mail in inbox) == ["dana,", "eli,"]


def test_an_address_that_was_replaced_can_reset_nothing(client, dana, inbox):
    ask(client)
    services.change_email(user=dana, email="new@example.com")
    ask(client)
    [mail] = inbox
    assert "no longer works" in client.get(link_in(mail)).text


@pytest.mark.parametrize("key", ["1-x", "zzzzzzzzzzzzzzzzzzzzzz-1-2", "1-set-password", "1-%00"])
def test_a_mangled_link_gets_a_clear_page(client, dana, key):
    assert "no longer works" in client.get(f"/accounts/password/reset/key/{key}/").text


def test_the_link_uses_the_public_address(client, dana, inbox, settings):
    settings.PUBLIC_URL = "https://play.example.com"
    ask(client)
    assert link_in(inbox[0]).startswith("https://play.example.com/accounts/password/reset/key/")


def test_one_address_cannot_be_flooded(client, dana, inbox):
    assert [ask(client).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert len(inbox) == 3


def test_a_mail_server_that_is_down_is_reported(client, dana, mail_port, caplog):
    assert "could not be sent" in ask(client).text
    assert "ConnectionRefusedError" in caplog.text


def test_without_mail_the_page_says_to_ask_the_operator(client, dana, mailoutbox):
    assert "operator" in client.get("/accounts/password/reset/").text
    assert "operator" in ask(client).text
    assert mailoutbox == []


def test_a_reset_returns_to_where_it_began_on_any_device(client, dana, inbox):
    back = "?next=%2Fhistory%2F"
    assert f"/accounts/password/reset/{back}" in client.get(f"/accounts/login/{back}").text
    sent = client.post(f"/accounts/password/reset/{back}", {"email": dana.email}, follow=True)
    assert "Check your mail" in sent.text
    assert f"/accounts/login/{back}" in sent.text
    assert reset(Client(), link_in(inbox[0])).url == "/history/"


def test_mail_that_failed_does_not_use_the_allowance(client, dana, mail_port):
    assert all("could not be sent" in ask(client).text for _ in range(4))


def test_a_browser_that_has_just_reset_gets_in_whoever_is_guessing(client, dana, inbox):
    for _ in range(10):
        log_in(Client(), "dana", "a guess")
    ask(client)
    reset(client, link_in(inbox[0]))
    client.post("/accounts/logout/")
    assert log_in(Client(), "dana", NEW_PASSWORD).status_code == 429
    assert log_in(client, "dana", NEW_PASSWORD).url == "/"
