from argparse import ArgumentParser, ArgumentTypeError
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from tictactoe import folders
from tictactoe.lock import sole_use_of_data_folder
from tictactoe.server import address
from tictactoe.upgrade import upgrade_database

WHY_ALONE = (
    "Players on one server would not see moves made on the other. Stop it, or set "
    "TICTACTOE_DATA_DIR for a separate site, or DATABASE_URL and REDIS_URL for several processes."
)


def port_number(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ArgumentTypeError("use a number from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Brings the database up to date, then serves the site."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", default=8000, type=port_number, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        shared = settings.SEVERAL_PROCESSES
        with nullcontext() if shared else sole_use_of_data_folder(WHY_ALONE):
            upgrade_database(self.stdout.write)
            connection.close()
            folders.clear_older_caches(settings.STATIC_ROOT)
            self.serve(host.strip("[] ").lower() or "127.0.0.1", port)

    def serve(self, host: str, port: int) -> None:
        # Importing daphne installs its event loop, which `--help` can do without.
        from tictactoe.server.site import SiteServer

        server = SiteServer(host, port, lambda bound: self.announce(host, bound))
        server.run()
        if server.failure:
            raise CommandError(f"{server.failure} Choose another --host or --port.")

    def announce(self, host: str, port: int) -> None:
        lines = [*address.publish(host, port), f"Data is kept in {settings.DATA_DIR}"]
        if settings.HTTPS and not settings.TRUSTED_PROXIES:
            lines.append("Set TICTACTOE_TRUSTED_PROXIES, or all players share the proxy's limits.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
