from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from tictactoe.upgrade import upgrade_database


class Command(createsuperuser.Command):
    """Django's command, made to work before the site's first start too."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        upgrade_database(self.stdout.write)
        super().handle(*args, **options)
