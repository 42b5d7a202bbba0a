"""Takes `serve` and `shell` as the site's own command does."""

import os
import sys

import django
from daphne.server import Server  # before Django, since it installs the event loop
from django.core.management import call_command, execute_from_command_line


def serve(port: str) -> None:
    from channels.routing import ProtocolTypeRouter, URLRouter
    from django.core.asgi import get_asgi_application
    from django.urls import path

    from benchmarks.baseline.site import GameConsumer

    call_command("migrate", run_syncdb=True, verbosity=0)
    sockets = URLRouter([path("ws/games/<int:pk>/", GameConsumer.as_asgi())])
    Server(
        ProtocolTypeRouter({"http": get_asgi_application(), "websocket": sockets}),
        endpoints=[f"tcp:port={port}:interface=127.0.0.1:backlog=2048"],
        websocket_handshake_timeout=60,
        websocket_connect_timeout=60,
        ready_callable=lambda: print("Serving at", port, flush=True),
    ).run()


os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.baseline.settings"
django.setup()
if sys.argv[1] == "serve":
    serve(sys.argv[-1])
else:
    execute_from_command_line()
