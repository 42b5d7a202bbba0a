"""Help during a game. Taking any puts the game off the ladder."""

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.analysis.positions import check_analysable
from games.analysis.studies import analysis_of
from games.core.state import GameState
from games.engine.hints import Hint, explain
from games.live import rooms
from games.models import Game, Status
from games.play import commits
from tictactoe.refusal import Refusal

OVER = ("over", _("The game is over."), 409)


async def give_hint(*, game_id: str, user: User, version: int) -> Hint:
    state = await _game_to_help(game_id, user)
    if version != state.version:
        raise Refusal("stale", _("The game has changed since you saw it."), 409)
    if state.computer_to_move:
        raise Refusal("not_your_turn", _("It is not your turn."), 409)
    # In this order, a search that is refused costs the player nothing.
    analysis = await analysis_of(state.position, user.pk)
    await _mark_assisted(state, user)
    return explain(state.position, analysis)


async def open_panel(*, game_id: str, user: User) -> GameState:
    return await _mark_assisted(await _game_to_help(game_id, user), user)


async def _game_to_help(game_id: str, user: User) -> GameState:
    state = await rooms.load(game_id)
    if state.game.is_online or not state.game.allows_help:
        raise Refusal("not_allowed", _("Help is only for computer and same-device games."), 403)
    if not state.game.seats_of(user.pk):
        raise Refusal("not_allowed", _("You are not playing in this game."), 403)
    if state.result:
        raise Refusal(*OVER)
    check_analysable(state.position.rules)
    return state


async def _mark_assisted(state: GameState, user: User) -> GameState:
    if state.game.assisted:
        return state

    def mark() -> None:
        if not Game.objects.filter(pk=state.game.id, status=Status.PLAYING).update(assisted=True):
            raise Refusal(*OVER)

    return await commits.amend(state, mark, by=user)
