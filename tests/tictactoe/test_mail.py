import django
import pytest
from django.core import mail
from django.test import override_settings

from tictactoe import environment as env
from tictactoe.mail import NoMail, mail_settings


def backend_for(from_url):
    with override_settings(**mail_settings(from_url)):
        return mail.get_connection() if django.VERSION < (6, 1) else mail.mailers.default


@pytest.mark.parametrize(
    ("url", "port", "use_tls", "use_ssl"),
    [
        ("smtp+tls://me%40home:p%2Fw@mail.example.org:587", 587, True, False),
        ("smtp+ssl://me%40home:p%2Fw@mail.example.org:465", 465, False, True),
        ("smtp://me%40home:p%2Fw@mail.example.org:2525", 2525, False, False),
    ],
)
def test_the_url_sets_up_smtp(url, port, use_tls, use_ssl):
    smtp = backend_for(env.mail(url))
    assert (smtp.host, smtp.username, smtp.password) == ("mail.example.org", "me@home", "p/w")
    assert (smtp.port, smtp.use_tls, smtp.use_ssl, smtp.timeout) == (port, use_tls, use_ssl, 10)


def test_without_a_url_mail_goes_nowhere():
    assert isinstance(backend_for({}), NoMail)
