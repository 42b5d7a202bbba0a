from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tictactoe import backups


class Command(BaseCommand):
    help = "Copies the SQLite database to one file. The site can go on running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target", nargs="?", type=Path, help="a new file or a folder (default: backups/)"
        )

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        database = backups.database_file()
        if not database.exists():
            raise CommandError(f"There is no site in {database.parent} to back up.")
        if target is None:
            target = backups.new_backup_path("tictactoe")
        elif target.is_dir():
            target /= backups.dated_name("tictactoe")
        elif target.exists():
            raise CommandError(f"{target} already exists. Choose another name.")
        backups.copy_database(database, target)
        self.stdout.write(str(target))
