import json
from functools import cache
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from openskill.models import PlackettLuce

from benchmarks.baseline.models import Game, Move, Player
from games.engine import Rules, Side

rules_for = cache(Rules)
RATING = PlackettLuce()


def player_of(header: str) -> Player:
    return Player.objects.get(token=header.removeprefix("Bearer "))


def turn_of(game: Game) -> Side:
    return "O" if len(game.moves) % 2 else "X"


def state_of(game: Game, player: Player | None = None) -> dict[str, Any]:
    return {
        "type": "state",
        "id": game.pk,
        "version": len(game.moves),
        "size": game.size,
        "board": game.board,
        "moves": game.moves,
        "turn": turn_of(game) if game.status == "playing" else None,
        "status": game.status,
        "winner": game.winner or None,
        "rated": game.rated,
        "seats": ["X" if player.pk == game.x_id else "O"] if player else [],
    }


@csrf_exempt
def create(request: HttpRequest) -> JsonResponse:
    player, spec = player_of(request.headers["Authorization"]), json.loads(request.body)
    size = spec["size"]
    game = Game.objects.create(x=player, size=size, board="." * size**2, rated=spec["rated"])
    return JsonResponse(state_of(game, player))


@csrf_exempt
def join(request: HttpRequest, pk: int) -> JsonResponse:
    player = player_of(request.headers["Authorization"])
    with transaction.atomic():
        game = Game.objects.select_for_update().get(pk=pk, status="waiting")
        game.o, game.status = player, "playing"
        game.save()
    return JsonResponse(state_of(game, player))


@transaction.atomic
def play(pk: int, player: Player, cell: int, version: int) -> dict[str, Any]:
    game = Game.objects.select_for_update().get(pk=pk, status="playing")
    side = turn_of(game)
    to_move = game.x_id if side == "X" else game.o_id
    if version != len(game.moves) or player.pk != to_move or game.board[cell] != ".":
        raise ValueError("illegal move")
    Move.objects.create(game=game, number=version, cell=cell)
    game.board = game.board[:cell] + side + game.board[cell + 1 :]
    game.moves.append(cell)
    if rules_for(game.size).tables[side].completed(game.board, cell):
        game.winner = side
    if game.winner or "." not in game.board:
        game.status = "over"
        if game.rated:
            score(game)
    game.save()
    return state_of(game)


def score(game: Game) -> None:
    found = Player.objects.select_for_update().order_by("pk").in_bulk([game.x_id, game.o_id])
    players = sorted(found.values(), key=lambda player: player.pk != game.x_id)
    ranks: list[float] = [game.winner == "O", game.winner == "X"]
    teams = RATING.rate([[RATING.rating(each.mu, each.sigma)] for each in players], ranks=ranks)
    for player, [rating] in zip(players, teams, strict=True):
        player.mu, player.sigma, player.games = rating.mu, rating.sigma, player.games + 1
        player.save()


class GameConsumer(AsyncJsonWebsocketConsumer):
    async def connect(self) -> None:
        self.pk = self.scope["url_route"]["kwargs"]["pk"]
        header = dict(self.scope["headers"])[b"authorization"].decode()
        self.player = await database_sync_to_async(player_of)(header)
        game = await database_sync_to_async(Game.objects.get)(pk=self.pk)
        await self.channel_layer.group_add(f"game.{self.pk}", self.channel_name)
        await self.accept()
        await self.send_json(state_of(game, self.player))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(f"game.{self.pk}", self.channel_name)

    async def receive_json(self, content: Any, **kwargs: Any) -> None:
        move = database_sync_to_async(play)
        state = await move(self.pk, self.player, content["cell"], content["version"])
        await self.channel_layer.group_send(f"game.{self.pk}", {"type": "moved", "state": state})

    async def moved(self, event: dict[str, Any]) -> None:
        await self.send_json(event["state"])


urlpatterns = [path("api/v1/games", create), path("api/v1/games/<int:pk>/join", join)]
