from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tictactoe import backups
from tictactoe.lock import sole_use_of_data_folder


class Command(BaseCommand):
    help = "Puts back a file that `backup` made."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path)
        parser.add_argument("--force", action="store_true", help="replace the present database")

    def handle(self, *args: Any, backup: Path, force: bool, **options: Any) -> None:
        database = backups.database_file()
        backups.require_site_database(backup)
        with sole_use_of_data_folder("Stop it before you restore."):
            if database.exists() and not force:
                raise CommandError(f"{database} already exists. Add --force to replace it.")
            incoming = database.with_suffix(".incoming")
            backups.copy_database(backup, incoming)
            had_database = database.exists()
            kept = backups.set_aside(database)  # a stray WAL file too, which would spoil the copy
            incoming.replace(database)
        if had_database:
            self.stdout.write(f"The replaced database is kept as {kept}")
        self.stdout.write(f"Restored {backup}")
