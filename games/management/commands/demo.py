from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection, transaction
from tqdm import tqdm

from accounts.models import User
from games.demo.league import League
from games.models import Game


class Command(BaseCommand):
    help = "Fill an empty site with made-up players and their games. Nobody can log in as them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--users", type=int, default=200, help="default: 200")
        parser.add_argument("--games", type=int, default=5000, help="default: 5000")

    def handle(self, *, users: int, games: int, verbosity: int, **_: Any) -> None:
        if users < 2 or games < 0:
            raise CommandError("--users must be 2 or more, and --games 0 or more.")
        tables = connection.introspection.table_names()
        if User._meta.db_table not in tables:
            call_command("migrate", verbosity=0)
        if User.objects.filter(is_staff=False).exists() or Game.objects.exists():
            raise CommandError(
                "This site has players already. Set TICTACTOE_DATA_DIR to a new folder for a demo."
            )
        # One transaction, so that an interrupted run leaves the site empty.
        with transaction.atomic(), tqdm(total=games, unit=" games", disable=not verbosity) as bar:
            for count in League(users, games).play():
                bar.update(count)
        self.stdout.write(f"Made {users:,} players and {games:,} games.")
