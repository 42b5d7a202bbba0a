import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction
from hypothesis import given
from hypothesis import strategies as st

from accounts import names, services
from accounts.models import User


@pytest.mark.parametrize("name", ["al", "Alice", "o_neil-2", "x" * 24, "admin", "Hardy", "young"])
def test_ordinary_names_are_allowed(name):
    names.validate_name(name)


@pytest.mark.parametrize(
    "name",
    [
        *("", "a", "x" * 25, "a b", "_alice", "alice_", "a__b", "alice\n", "<b>", "a@b.c", ".."),
        *("\u0430lice", "ali\u200bce", "\uff41lice", "alic\u00e9", "\u212aate", "bob\u0663"),
        *(
            "Guest-1234567",
            "guest7",
            "GUE5T",
            "Computer",
            "c0rnputer-hard",
            "Unbeatab1e",
            "Deleted",
        ),
    ],
)
def test_other_names_are_refused(name):
    with pytest.raises(ValidationError):
        names.validate_name(name)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("alice", "ALICE"),
        ("alice", "aIice"),
        ("alice", "a1ice"),
        ("bob", "B0b"),
        ("emma", "ernma"),
        ("will", "vvill"),
        ("sam", "5am"),
        ("jo-jo", "jo_jo"),
    ],
)
def test_the_database_refuses_a_look_alike(db, name, twin):
    User.objects.create(username=name)
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=twin)])


@given(st.from_regex(names.SPELLING, fullmatch=True).map(lambda name: name[: names.LONGEST]))
def test_python_and_the_database_agree_on_the_key(db, name):
    with transaction.atomic():
        User.objects.create(username=name)
        assert User.objects.get().name_key == names.name_key(name)
        transaction.set_rollback(True)


def test_a_lookup_forgives_case_and_spaces_but_finds_no_look_alike(alice):
    assert User.objects.named("  ALICE ").get() == alice
    for other in ("a1ice", "ali\x00ce", "\ud800", "", "alice" * 1000):
        assert not User.objects.named(other)


def test_a_guest_whose_name_is_taken_draws_another(guest, monkeypatch):
    draws = iter([guest.username, "Guest-x"])
    monkeypatch.setattr(names, "random_guest_name", lambda: next(draws))
    assert services.create_guest(address="192.0.2.1").username == "Guest-x"


@pytest.mark.parametrize("name", ["ALICE", "a1ice", "Guest-1", "two words"])
def test_createsuperuser_obeys_the_name_rules(alice, name):
    with pytest.raises(CommandError, match=r"taken|kept for|Use the letters"):
        call_command("createsuperuser", username=name, email="", interactive=False)
    assert User.objects.count() == 1


def test_createsuperuser_makes_an_admin_who_can_log_in(db, client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "a long password")
    call_command("createsuperuser", username="root", email="r@example.com", interactive=False)
    client.post("/accounts/login/", {"login": "root", "password": "a long password"})
    assert client.get("/admin/").status_code == 200
