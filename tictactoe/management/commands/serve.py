from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from tictactoe.server import address


class Command(BaseCommand):
    help = "Brings the database up to date, then serves the site."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", default=8000, type=int, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        connection.close()

        # Importing daphne installs its event loop, which no other command wants.
        from tictactoe.server.site import SiteServer

        server = SiteServer(host, port, lambda bound: self.announce(host, bound))
        server.run()
        if server.failure:
            raise CommandError(f"{server.failure} Choose another --host or --port.")

    def announce(self, host: str, port: int) -> None:
        self.stdout.write("\n".join(address.publish(host, port)))
        self.stdout.flush()
