"""Brings the database up to this version of the site."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from tictactoe import backups

MIGRATION_LOCK = 0x717AC70E


def upgrade_database(say: Callable[[str], None]) -> None:
    try:
        with one_process_at_a_time():
            migrate_after_backup(say)
    except DatabaseError as error:
        raise CommandError(f"Could not prepare the database: {error}") from error


def migrate_after_backup(say: Callable[[str], None]) -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations and connection.vendor == "sqlite":
        copy = backups.new_backup_path("before-upgrade")
        backups.copy_database(backups.database_file(), copy)
        say(f"Upgrading the database. A copy of it as it was is in {copy}")
    call_command("migrate", verbosity=0, skip_checks=True)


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
