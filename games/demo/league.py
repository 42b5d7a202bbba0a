"""Plays a year of games between made-up players, and stores and scores them in bulk."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import connection
from django.utils import timezone

from accounts.models import User
from games.demo.stock import Stock
from games.engine import SIDES, Position, rating_pool
from games.models import Game, Opponent, Score, Source, Statistic, Status, Topic, Unrated
from games.records import ladder, ratings, statistics

Row = tuple[str | float | None, ...]

BATCH = 1000
YEAR = timedelta(days=365)
SECONDS_A_MOVE = 3
ADJECTIVES = "Brave Calm Clever Eager Gentle Happy Keen Lucky Merry Nimble Quiet Swift"
ANIMALS = "Badger Crane Falcon Fox Gecko Heron Koala Lynx Otter Panda Raven Tiger Yak"
# Strength in rating points, above or below the average player's.
COMPUTERS = {"easy": -500, "medium": -100, "hard": 200}
OPPONENTS = {"friend": 65, "local": 5, "easy": 8, "medium": 12, "hard": 10}
# There are millions of these rows, and making a model of each would take most of the time.
ADD_MOVE = """
    INSERT INTO games_move (game_id, version, at, seat, kind, cell, cheat, lag)
    VALUES (%s, %s, %s, %s, %s, %s, %s, 0)
"""


class League:
    def __init__(self, users: int, games: int, seed: int = 0) -> None:
        self.random = Random(seed)
        self.games = games
        self.stock = Stock(self.random, games)
        self.opened = timezone.now() - YEAR - timedelta(hours=1)
        self.players = User.objects.bulk_create(map(self._player, range(1, users + 1)), BATCH)
        self.skill = {player.pk: self.random.gauss(0, 200) for player in self.players}
        self.scores: dict[tuple[int, str], Score] = {}

    def play(self) -> Iterator[int]:
        """Yields the size of each batch of games as it is stored."""
        for start in range(0, self.games, BATCH):
            numbers = range(start, min(start + BATCH, self.games))
            played = [self._game(self.opened + YEAR * (n + 1) / self.games) for n in numbers]
            Game.objects.bulk_create(game for game, _ in played)
            with connection.cursor() as cursor:
                cursor.executemany(ADD_MOVE, [row for pair in played for row in _log(*pair)])
            statistics.add([entry for pair in played for entry in statistics.entries_of(*pair)])
            yield len(played)
        Score.objects.bulk_create([*self.scores.values(), *_ladder_scores()], BATCH)

    def _player(self, number: int) -> User:
        name = self.random.choice(ADJECTIVES.split()) + self.random.choice(ANIMALS.split())
        return User(
            username=f"{name}{number}", password=UNUSABLE_PASSWORD_PREFIX, date_joined=self.opened
        )

    def _game(self, when: datetime) -> tuple[Game, Position]:
        game = self._seated()
        x, o = (
            self.skill[player.pk] if (player := game.player(side)) else COMPUTERS[game.opponent]
            for side in SIDES
        )
        end = self.stock.deal(1 / (1 + 10 ** ((o - x) / 400)))
        rules, outcome = end.rules, end.outcome
        assert outcome
        game.variant, game.size, game.win_length = rules.variant, rules.size, rules.win_length
        game.options, game.seed = dict(rules.options), rules.seed
        game.status, game.board = Status.OVER, end.board
        game.winner, game.reason = outcome.winner or "", outcome.reason
        game.created_at = when
        game.ended_at = when + timedelta(seconds=SECONDS_A_MOVE * len(end.actions))
        game.source = Source.QUICK_MATCH if game.is_online else Source.ALONE
        if game.is_online:
            game.pool = rating_pool(rules) or ""
            game.unrated = "" if game.pool else Unrated.VARIANT
        if game.pool:
            self._rate(game)
        return game, end

    def _seated(self) -> Game:
        [opponent] = self.random.choices(list(OPPONENTS), list(OPPONENTS.values()))
        x, o = self.random.sample(self.players, 2)
        if opponent not in COMPUTERS:
            return Game(
                opponent=opponent, x_player=x, o_player=x if opponent == Opponent.LOCAL else o
            )
        if self.random.getrandbits(1):
            return Game(opponent=opponent, x_player=x, computer_side="O")
        return Game(opponent=opponent, o_player=o, computer_side="X")

    def _rate(self, game: Game) -> None:
        x, o = (self._score(player.pk, game.pool) for player in game.people)
        game.x_rating, game.o_rating = x.rating, o.rating
        ratings.rate(game, x, o)

    def _score(self, user_id: int, pool: str) -> Score:
        if (user_id, pool) not in self.scores:
            self.scores[user_id, pool] = Score(user_id=user_id, pool=pool)
        return self.scores[user_id, pool]


def _log(game: Game, end: Position) -> list[Row]:
    steps: list[Row] = [("", "open", None, None)]
    if game.is_online:
        steps.append(("O", "join", None, None))
    steps += [(mover, *action) for mover, action in end.turns()]
    start = game.created_at.timestamp()
    return [
        (game.id, version, start + SECONDS_A_MOVE * version, *step)
        for version, step in enumerate(steps)
    ]


def _ladder_scores() -> list[Score]:
    rungs = defaultdict(list)
    for rung in Statistic.objects.filter(topic=Topic.RUNG):
        rungs[rung.user_id].append(rung)
    scores = [ladder.ladder_score(user_id, own) for user_id, own in rungs.items()]
    return [score for score in scores if score.mu]
