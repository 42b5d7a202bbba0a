from typing import Any

from django.urls import path

from games.consumers.lobby import LobbySocket
from games.consumers.play import GameSocket

SOCKETS: dict[str, Any] = {"ws/games/<str:game_id>/": GameSocket, "ws/lobby/": LobbySocket}

websocket_urlpatterns = [path(route, socket.as_asgi()) for route, socket in SOCKETS.items()]
