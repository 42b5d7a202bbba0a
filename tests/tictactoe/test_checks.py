import pytest
from django.core.management import call_command


@pytest.mark.django_db
def test_no_migration_is_pending():
    call_command("makemigrations", check=True, dry_run=True)


def test_the_deployment_checks_are_clean_under_an_https_address(new_server):
    site = new_server(TICTACTOE_PUBLIC_URL="https://play.example.org")
    assert (
        "no issues (2 silenced)" in site.manage("check", "--deploy").stdout
    )  # HSTS for subdomains
