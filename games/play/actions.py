"""Everything that a player can do in a game."""

from collections.abc import Awaitable, Callable

from django.utils.translation import gettext_lazy as _

from accounts import limits, services
from accounts.models import User
from games.core.abilities import abilities, declined_offers, undoer
from games.core.deadlines import lag_allowance
from games.core.holds import held
from games.core.schemas import Anytime, GameAction, Play, Step
from games.core.state import GameState
from games.engine import Side, other
from games.infra import site_time, write_queue
from games.live import presence
from games.play import commits, offers, series
from games.play.forfeits import forfeit
from games.play.forks import undo_ending
from games.play.timers import enforce_deadline
from tictactoe.refusal import Refusal

NOT_NOW = {
    "undo": _("There is nothing that you can undo."),
    "redo": _("There is nothing to redo."),
    "abort": _(
        "An online game can be aborted until both sides have moved, another if it is timed."
    ),
    "draw": _("A draw can be offered in an online game once both sides have moved."),
    "takeback": _("A takeback needs a casual online game that allows undo, and a move of yours."),
    "decline": _("There is no offer to decline."),
    "rematch": _("A rematch needs a finished game and both of its players."),
    "reset_tally": _("The tally is already at zero."),
}
AFTER_THE_END = ("rematch", "decline", "reset_tally")


async def act(*, game_id: str, user: User | None, action: GameAction) -> GameState:
    """Returns the new state, which is another game's after an undo in a finished one."""

    charged = False

    async def attempt(state: GameState) -> GameState:
        nonlocal charged
        state = await enforce_deadline(state)
        player = _check_standing(state, user, action)
        if isinstance(action, Play):
            return await _move(state, player, action)
        if action.type in ("peek", "call"):
            return await commits.commit(state, action.type, by=player, seat=_turn_of(state, player))
        if action.accept:
            offers.check_standing(state, player, action.type)
        if action.type in NOT_NOW:
            _check_ability(state, player, action.type)
        if _asks_for_a_game(state, action) and not charged:  # once, however often this is tried
            await limits.aspend(limits.NEW_GAMES, player.pk)
            if action.type == "undo":
                await limits.aspend(limits.FORKS, player.pk)
            charged = True
        if isinstance(action, Step) and action.type == "decline":
            return await offers.decline(state, player, action.offer)
        return await HANDLERS[action.type](state, player)

    state = await commits.on_latest(game_id, attempt)
    if user and user.acts_as_bot and not user.is_bot and state.game.is_online:
        await write_queue.write(lambda: services.label_bot(user))
    return state


def _check_standing(state: GameState, user: User | None, action: GameAction) -> User:
    game = state.game
    declining = user and action.type == "abort" and game.challenged_id == user.pk
    if user is None or not (game.seats_of(user.pk) or declining):
        raise Refusal("not_a_player", _("You are not playing in this game."), 403)
    resuming = action.type == "undo" and not game.is_online
    if not isinstance(action, Anytime) and action.version != state.version:
        raise Refusal("stale", _("The game has changed since you saw it."), 409)
    if state.result and not (action.type in AFTER_THE_END or resuming):
        raise Refusal("over", _("The game is over."), 409)
    if state.started_at is None and action.type != "abort":
        raise Refusal("not_started", _("The game has not started."), 409)
    return user


def _asks_for_a_game(state: GameState, action: GameAction) -> bool:
    if action.type == "rematch":
        return not state.next_id
    return action.type == "undo" and state.result is not None


def _check_ability(state: GameState, user: User, name: str) -> None:
    if name in declined_offers(state, state.game.seats_of(user.pk)):
        raise Refusal(*offers.DECLINED)
    if name not in abilities(state, user.pk):
        raise Refusal("not_allowed", NOT_NOW[name], 409)


def _turn_of(state: GameState, user: User) -> Side:
    if state.turn is None or state.turn not in state.game.seats_of(user.pk):
        raise Refusal("not_your_turn", _("It is not your turn."), 409)
    return state.turn


async def _move(state: GameState, user: User, play: Play) -> GameState:
    seat = _turn_of(state, user)
    now = site_time.now()
    now -= held(state, now)
    lag = lag_allowance(state, now, play.thought)
    if seat == state.running_clock and not state.time_left(seat, now - lag):
        return await _forfeit(state, "timeout", seat, by=None)
    return await commits.commit(
        state, "move", by=user, seat=seat, cell=play.cell, cheat=play.cheat, lag=lag
    )


async def _undo(state: GameState, user: User) -> GameState:
    if state.result:
        return await undo_ending(state, user)
    return await commits.commit(state, "undo", by=user, seat=undoer(state))


async def _redo(state: GameState, user: User) -> GameState:
    return await commits.commit(state, "redo", by=user)


async def _resign(state: GameState, user: User) -> GameState:
    return await _forfeit(state, "resign", state.side_of(user.pk), by=user)


async def _abort(state: GameState, user: User) -> GameState:
    if seats := state.game.seats_of(user.pk):
        return await commits.commit(state, "withdrawn", by=user, seat=seats[0])
    return await commits.commit(state, "declined", by=user)


async def _claim(state: GameState, user: User) -> GameState:
    opponent = other(state.side_of(user.pk))
    if presence.claim_in(state, opponent) != 0:
        message = _("You can claim a timed game once your opponent has been gone for 30 seconds.")
        raise Refusal("not_allowed", message, 409)
    return await _forfeit(state, "abandoned", opponent, by=user)


async def _forfeit(state: GameState, how: str, side: Side, *, by: User | None) -> GameState:
    kind, seat = forfeit(state, how, side)
    return await commits.commit(state, kind, by=by, seat=seat)


HANDLERS: dict[str, Callable[[GameState, User], Awaitable[GameState]]] = {
    "undo": _undo,
    "redo": _redo,
    "resign": _resign,
    "abort": _abort,
    "claim": _claim,
    "draw": offers.draw,
    "takeback": offers.takeback,
    "rematch": series.rematch,
    "reset_tally": series.reset_tally,
}
