"""EMAIL_URL against a real SMTP server on loopback that demands TLS and a password."""

import ssl

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.mail import send_mail

from tests.accounts.test_password_reset import Inbox
from tests.backends import make_certificate
from tests.server import free_port
from tictactoe import environment
from tictactoe.mail import mail_settings

pytestmark = [
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
    pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS"),
]


def check_password(server, session, envelope, mechanism, given):
    right = (given.login, given.password) == (b"me@example.org", b"p@ss/w:rd")
    return AuthResult(success=right, handled=False)


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_mail_needs_the_password_and_a_trusted_certificate(scheme, tmp_path, settings, monkeypatch):
    make_certificate(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "fullchain.pem", tmp_path / "privkey.pem")
    secure = {
        "smtp+tls": {"tls_context": tls, "require_starttls": True},
        "smtp+ssl": {"ssl_context": tls, "auth_require_tls": False},  # It knows only STARTTLS.
    }[scheme]
    login = {"authenticator": check_password, "auth_required": True}
    smtp = Controller(
        Inbox(),
        "127.0.0.1",
        free_port(),
        server_hostname="test",
        ready_timeout=60,
        **secure,
        **login,
    )

    def send(password):
        url = f"{scheme}://me%40example.org:{password}@localhost:{smtp.port}"
        for name, value in mail_settings(environment.mail(url)).items():
            setattr(settings, name, value)
        send_mail("Hello", "Text", None, ["dana@example.org"])

    smtp.start()
    try:
        with pytest.raises(ssl.SSLCertVerificationError):
            send("p%40ss%2Fw%3Ard")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        with pytest.raises(OSError, match="535"):
            send("wrong")
        send("p%40ss%2Fw%3Ard")
    finally:
        smtp.stop()
    assert [mail["Subject"] for mail in smtp.handler] == ["Hello"]
