"""Brings the database up to this version of the site."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from tictactoe import backups

MIGRATION_LOCK = 0x717AC70E
OWN_APPS = ("accounts", "games")


def upgrade_database(say: Callable[[str], None]) -> None:
    try:
        with one_process_at_a_time():
            migrate_after_backup(say)
    except DatabaseError as error:
        raise CommandError(f"Could not prepare the database: {error}") from error


def migrate_after_backup(say: Callable[[str], None]) -> None:
    executor = MigrationExecutor(connection)
    refuse_newer_database(executor.loader)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations and connection.vendor == "sqlite":
        copy = backups.new_backup_path("before-upgrade")
        backups.copy_database(backups.database_file(), copy)
        say(f"Upgrading the database. A copy of it as it was is in {copy}")
    call_command("migrate", verbosity=0, skip_checks=True)


def refuse_newer_database(loader: MigrationLoader) -> None:
    """Django ignores migrations that it does not know, and the site would fail game by game."""
    unknown = set(loader.applied_migrations) - set(loader.disk_migrations)
    if any(app in OWN_APPS for app, _ in unknown):
        raise CommandError(
            "A newer version of the site has upgraded this database. "
            "Install that version again, or restore a backup from before the upgrade."
        )


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    """Servers that start together on PostgreSQL would otherwise all run the migrations."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
