from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from games.core import events
from games.core.loading import games_with_players, replayed
from games.infra.write_queue import after_commit
from games.live import rooms
from games.models import Game
from games.records.statistics import COUNTED
from tictactoe.refusal import Refusal


@transaction.atomic
def void_game(*, game_id: str) -> None:
    """Take back what a game added to its players' records. Later games are not replayed."""
    if not Game.objects.filter(COUNTED, pk=game_id).update(voided=True, revision=F("revision") + 1):
        raise Refusal("not_voidable", _("Only a finished game that still counts can be voided."))
    state = replayed(games_with_players().get(pk=game_id))
    state.game.voided = False  # listeners get it as it was when they counted it
    events.voided.publish(state.game, state.position)
    after_commit(partial(rooms.reload_everywhere, game_id))
