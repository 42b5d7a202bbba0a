from django.urls import path

from games.consumers.game import GameSocket
from games.consumers.lobby import LobbySocket

websocket_urlpatterns = [
    path("ws/games/<str:game_id>/", GameSocket.as_asgi()),
    path("ws/lobby/", LobbySocket.as_asgi()),
]
