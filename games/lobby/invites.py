"""Games that wait for a second player: by link or code, in the lobby, or as a challenge."""

import secrets
from functools import partial

from django.utils.translation import gettext_lazy as _

from accounts import limits, services
from accounts.models import User
from games.core.schemas import NewGame
from games.core.state import GameState
from games.engine import Side
from games.infra.write_queue import writes
from games.lobby.blocks import NO_SUCH_PLAYER
from games.models import Game, Source
from games.play import commits, start
from games.play.timers import enforce_deadline
from tictactoe.refusal import Refusal

# Codes are read aloud and copied by eye, so no two of these are easily mistaken for each other.
CODE_ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679"
CODE_LENGTH = 6


@writes
def invite(host: User, side: Side, spec: NewGame) -> GameState:
    start.check_room_for_game(host)
    services.label_bot(host)
    if spec.challenge:
        game = start.new_game(spec, Source.CHALLENGE, challenged=_challenged(host, spec.challenge))
    else:
        game = start.new_game(spec, Source.INVITE, listed=spec.listed, code=_new_code())
    game.allows_rating = spec.rated is not False
    return start.offer_game(game, host, side)


async def accept(*, game_id: str, user: User) -> GameState:
    async def attempt(state: GameState) -> GameState:
        state = await enforce_deadline(state)
        if state.game.seats_of(user.pk):
            return state  # a second click, or the host's own link
        if state.result:
            raise Refusal("not_open", _("This game is over."), 409)
        if state.status != "waiting":
            raise Refusal("not_open", _("This game already has two players."), 409)
        if state.game.challenged_id not in (None, user.pk):
            raise Refusal("not_invited", _("This challenge is for another player."), 403)
        return await start.take_seat(state, user, partial(_admit, user))

    return await commits.on_latest(game_id, attempt)


def game_by_code(code: str, address: str) -> Game:
    limits.check(limits.CODE_GUESSES, address)
    code = "".join(filter(str.isalnum, code)).upper()
    if game := Game.objects.filter(code=code).first():
        return game
    limits.spend(limits.CODE_GUESSES, address)
    raise Refusal(
        "not_found", _("No open invite has that code. It may have been used or cancelled."), 404
    )


@writes
def _admit(user: User, game: Game) -> None:
    if not game.people or user in game.people:
        raise Refusal("not_open", _("This invite is no longer open."), 409)
    start.check_room_for_game(user)
    services.label_bot(user)


def _challenged(host: User, name: str) -> User:
    user = User.objects.named(name).filter(is_active=True).first()
    if user is None:
        raise Refusal(*NO_SUCH_PLAYER)
    if user == host:
        raise Refusal("bad_input", _("You cannot challenge yourself."))
    return user


def _new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _place in range(CODE_LENGTH))
