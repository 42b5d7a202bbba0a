"""The users that tests share."""

from django.contrib.auth import get_user_model

PASSWORD = "three in a row 42"


def make_user(name, **fields):
    return get_user_model().objects.create_user(name, password=PASSWORD, **fields)


def make_admin():
    return make_user("admin", is_staff=True, is_superuser=True)


def make_everyone():
    return [make_user("alice"), make_user("bob"), make_user("carol"), make_admin()]
