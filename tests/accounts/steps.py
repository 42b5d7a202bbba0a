"""What the account tests do again and again."""

from django.conf import settings
from django.contrib import auth

from accounts.models import User
from tests.cast import PASSWORD

NEW_PASSWORD = "corner then centre 7"


def sign_up(client, name, password=PASSWORD, **more):
    form = {"username": name, "password1": password, "password2": password, **more}
    return client.post("/accounts/signup/", form)


def log_in(client, name, password=PASSWORD, **more):
    return client.post("/accounts/login/", {"login": name, "password": password, **more})


def change_password(client, old=PASSWORD):
    form = {"oldpassword": old, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    return client.post("/accounts/password/change/", form)


def who(client):
    """The name that the client's cookie is good for, or "" if none."""
    return auth.get_user(client).username


def access_version(user):
    return User.objects.get(pk=user.pk).access_version


def handshake(client=None, token=None, origin="http://testserver:8000"):
    headers = {"host": "testserver:8000", "origin": origin}
    if client:
        headers["cookie"] = f"other=1; {settings.SESSION_COOKIE_NAME}={client.session.session_key}"
    if token is not None:
        headers["authorization"] = f"Bearer {token}"
    return {"headers": [(key.encode(), text.encode()) for key, text in headers.items() if text]}
