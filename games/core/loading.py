"""Reading games and their states from the database."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from typing import cast

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.state import GameState, replay
from games.engine import Side
from games.models import Block, Game, Move, Offer, Opponent, Row, played_by
from tictactoe.refusal import Refusal

PLAYERS = ("x_player", "o_player", "challenged")
_X, _O = OuterRef("x_player"), OuterRef("o_player")
PARTED = Exists(Block.objects.filter(Q(blocker=_X, blocked=_O) | Q(blocker=_O, blocked=_X)))
REMATCH_OFFER_LASTS = timedelta(hours=1)


logger = logging.getLogger(__name__)


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("damaged", _("This game’s record is damaged, so it cannot be shown."), 410)


def games_with_players() -> QuerySet[Game]:
    return Game.objects.select_related(*PLAYERS)


def open_online_games(user: User) -> QuerySet[Game]:
    # Not `status__in`: the player's own indexes narrow this down better than the one on status.
    return Game.objects.filter(played_by(user), opponent=Opponent.FRIEND, ended_at=None)


def locked_game(known: Game) -> Game:
    """A fresh copy, for a change to the game's own row inside a transaction."""
    # By hand, since the ORM takes longer to write this query than the database to answer it.
    lock = "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    [game] = Game.objects.raw(f"SELECT * FROM games_game WHERE id = %s {lock}", [known.pk])
    if game.involved != known.involved:
        return games_with_players().get(pk=known.pk)
    game.x_player, game.o_player, game.challenged = known.x_player, known.o_player, known.challenged
    return game


def state_of(game_id: str, tries: int = 3) -> GameState:
    """The whole state, with the offers and rematch that are stored beside the log."""
    game_id = game_id.strip().lower()
    games = games_with_players().annotate(next_id=F("next__id"), parted=PARTED)
    found = list(games.filter(pk=game_id)) if game_id.isalnum() else []
    if not found:
        raise Refusal("not_found", _("There is no such game."), 404)
    state = replayed(found[0])
    if state.status != state.game.status:
        if tries:  # it may have started or ended between the two queries
            return state_of(game_id, tries - 1)
        _report_damage(game_id, "its status and its log disagree")
        raise Damaged
    return _with_offers(state._replace(next_id=found[0].next_id, parted=found[0].parted))


def states_of(games: Iterable[Game]) -> list[GameState]:
    """For lists: one query for all the logs. A damaged game is left out."""
    games = list(games)
    rows = defaultdict(list)
    moves = Move.objects.filter(game__in=[game.pk for game in games]).order_by("game", "version")
    for row in map(Row._make, moves.values_list(*Row._fields)):
        rows[row.game_id].append(row)
    states = []
    for game in games:
        try:
            states.append(replay(game, rows[game.pk]))
        except Exception as error:  # whatever is wrong with it, the other games must not suffer
            _report_damage(game.pk, repr(error))
    return states


def replayed(game: Game) -> GameState:
    for state in states_of([game]):
        return state
    raise Damaged


@lru_cache(maxsize=1000)  # so that it is logged once, though the lobby asks twice a second
def _report_damage(game_id: str, error: str) -> None:
    logger.error("The game %s cannot be replayed: %s", game_id, error)


def latest_editions(game_ids: list[str]) -> dict[str, tuple[int, int]]:
    last = Move.objects.filter(game=OuterRef("pk")).order_by("-version").values("version")[:1]
    games = Game.objects.filter(pk__in=game_ids).values_list("pk", Subquery(last), "revision")
    return {pk: (version, revision) for pk, version, revision in games}


def _with_offers(state: GameState) -> GameState:
    game = state.game
    if not game.is_online or state.started_at is None:
        return state
    offers = Offer.objects.filter(game=game, version=state.version)
    if state.result:
        offers = offers.filter(made_at__gt=timezone.now() - REMATCH_OFFER_LASTS)
    if not state.may_meet_again:
        offers = offers.exclude(kind__in=["rematch", "reset_tally"])
    made = list(offers.order_by("pk").values_list("kind", "seat", "declined"))
    return state._replace(
        offers=tuple((kind, cast(Side, side)) for kind, side, declined in made if not declined),
        declined=tuple((kind, cast(Side, side)) for kind, side, declined in made if declined),
    )
