"""Creating a game, and accepting an invite to one."""

import random
import secrets
from functools import partial

from django.utils import timezone

from accounts import identity, limits
from accounts.models import User
from games.core.loading import locked_game
from games.core.schemas import NewGame, Setup
from games.core.state import GameState
from games.engine import SIDES, Side, other
from games.infra import bus, site_time, write_queue
from games.live import rooms
from games.models import Game, Status
from games.opponents import computer, turn
from games.play import commits
from games.play.timers import enforce_deadline
from games.services import seating
from tictactoe.refusal import Refusal

# Nothing here looks like anything else here.
CODE_ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679"
SET_BY_JOINING = (
    *("status", "code", "challenged", "created_at", "x_player", "o_player"),
    *("pool", "unrated", "x_rating", "o_rating"),
)


async def create_game(*, user: User, spec: NewGame) -> GameState:
    if spec.opponent != "friend" and (spec.listed or spec.challenge):
        raise Refusal(
            "bad_input", 'Only a game with the opponent "friend" can be offered to others.'
        )
    await limits.aspend(limits.NEW_GAMES, user.pk)
    await site_time.checked()
    create = partial(_create, user, spec)
    try:
        state = await write_queue.write(create, by=user)
    except write_queue.Conflict:  # another open invite has drawn the same code
        state = await write_queue.write(create, by=user)
    rooms.remember(state)
    if state.game.challenged_id:
        await bus.tell_all("inbox", state.game.challenged_id)
    turn.reply_if_owed(state)
    return state


async def join_game(*, game_id: str, user: User) -> GameState:
    async def join(state: GameState) -> GameState:
        state = await enforce_deadline(state)
        if state.game.seats_of(user.pk):
            return state  # a second click, or the host's own link
        if state.status != "waiting":
            closed = "This game is over." if state.result else "This game already has two players."
            raise Refusal("not_open", closed, 409)
        if state.game.challenged_id not in (None, user.pk):
            raise Refusal("not_invited", "This challenge is for another player.", 403)
        return await commits.commit(state, "join", by=user, also=partial(_seat, state.game, user))

    return await commits.on_latest(game_id, join)


def game_from(setup: Setup, opponent: str) -> Game:
    rules = setup.rules()
    return Game(
        opponent=opponent,
        size=rules.size,
        win_length=rules.win_length,
        variant=rules.variant,
        options=dict(rules.options),
        clock_initial=setup.clock.initial if setup.clock else None,
        clock_increment=setup.clock.increment if setup.clock else 0,
    )


def seat_alone(game: Game, user: User, side: Side) -> None:
    """Seat the one person in a same-device or computer game."""
    if game.opponent == "local":
        game.x_player = game.o_player = user
    else:
        _sit(game, user, side)
        game.computer_side = other(side)
        computer.prepare(game)


def _create(user: User, spec: NewGame) -> GameState:
    game = game_from(spec, spec.opponent)
    side = random.choice(SIDES) if spec.seat == "random" else spec.seat
    if game.is_online:
        _sit(game, user, side)
        _invite(game, user, spec)
    else:
        seat_alone(game, user, side)
    return commits.save_new(game)


def _invite(game: Game, host: User, spec: NewGame) -> None:
    seating.check_room_for_game(host)
    seating.propose_rating(game, host, casual=spec.rated is False)
    identity.label_bot(host)
    if spec.challenge:
        game.challenged = _challenged(host, spec.challenge)
        return
    game.listed = spec.listed
    game.code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(6))


def _challenged(host: User, name: str) -> User:
    user = User.objects.named(name).filter(is_active=True).first()
    if user is None:
        raise Refusal("no_such_player", "Nobody here has that name.", 404)
    if user == host:
        raise Refusal("bad_input", "You cannot challenge yourself.")
    seating.check_may_meet(host, user)
    return user


def _seat(invite: Game, user: User) -> Game:
    game = locked_game(invite)
    host = game.x_player or game.o_player
    if host is None or host == user:
        raise Refusal("not_open", "This invite is no longer open.", 409)
    seating.check_may_meet(host, user)
    seating.check_room_for_game(user)
    identity.label_bot(user)
    x, o = (host, user) if game.x_player else (user, host)
    seating.seat_pair(game, x, o, by_lot=True)
    game.status, game.code, game.challenged = Status.PLAYING, None, None
    game.created_at = timezone.now()  # lists and the daily limit go by when play began
    game.save(update_fields=SET_BY_JOINING)
    return game


def _sit(game: Game, user: User, side: Side) -> None:
    game.x_player, game.o_player = (user, None) if side == "X" else (None, user)
