"""Putting players in a game's seats. Whoever asks for the game decides who and by what rules."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils import timezone

from accounts import limits
from accounts.models import User
from games.core import events, openings
from games.core.loading import locked_game, open_online_games
from games.core.schemas import Setup
from games.core.state import GameState, Times
from games.engine import Position, Side
from games.infra.write_queue import writes
from games.models import Game, Opponent, Source, Status
from games.models.opponent import PEOPLE
from games.play import commits

Player = User | Opponent  # a person, or one of the computer's names

SET_BY_JOINING = (
    *("status", "code", "challenged", "created_at", "x_player", "o_player"),
    *("pool", "unrated", "x_rating", "o_rating"),
)


def new_game(setup: Setup, source: Source, **fields: Any) -> Game:
    """A game with empty seats, not yet stored. `fields` may withhold what a game allows."""
    rules = setup.rules()
    return Game(
        source=source,
        size=rules.size,
        win_length=rules.win_length,
        variant=rules.variant,
        options=dict(rules.options),
        clock_initial=setup.clock.initial if setup.clock else None,
        clock_increment=setup.clock.increment if setup.clock else 0,
        **fields,
    )


@writes
def start_game(
    game: Game,
    x: Player,
    o: Player,
    *,
    opening: Position | None = None,
    undo: Side | None = None,
    times: Sequence[Times] = (),
) -> GameState:
    """Store a new game between these two. One user in both seats plays on one device.

    `opening` is a position to play on from. The game takes its seed. Unless it is fair to both
    sides, the game should have `allows_rating` off. `undo` takes back that side's last move of it,
    in a way that can be redone. `times` are the clocks as each of its positions began.
    """
    if x in PEOPLE or o in PEOPLE or not (isinstance(x, User) or isinstance(o, User)):
        raise ValueError("A game needs a user, and another user or a computer opponent.")
    game.opponent = (Opponent.LOCAL if x == o else Opponent.FRIEND).value
    for side, player in (("X", x), ("O", o)):
        if isinstance(player, Opponent):
            game.opponent, game.computer_side = player.value, side
    if opening:
        _set_opening(game, opening, may_be_over=bool(undo))
    if game.opening and game.clock_initial and times:
        game.opening["times"] = times
    _seat(game, x, o)
    rows = [("open", ""), ("join", "")] if game.is_online else [("open", "")]
    return commits.save_new(game, [*rows, ("undo", undo)] if undo else rows)


def against(user: User, opponent: Opponent, side: Side) -> tuple[Player, Player]:
    """X and O, for a user who plays `side` against the computer, or both sides on one device."""
    rival = user if opponent == Opponent.LOCAL else opponent
    return (user, rival) if side == "X" else (rival, user)


@writes
def offer_game(game: Game, host: User, side: Side) -> GameState:
    """Store a new online game that waits for its second player."""
    game.opponent = Opponent.FRIEND.value
    _seat(game, *((host, None) if side == "X" else (None, host)))
    return commits.save_new(game, [("open", "")])


async def take_seat(state: GameState, user: User, check: Callable[[Game], None]) -> GameState:
    """Start a game that was waiting. `check` is given its locked row, and may refuse."""

    @writes
    def join() -> Game:
        game = locked_game(state.game)
        check(game)
        _seat(game, game.x_player or user, game.o_player or user)
        game.status, game.code, game.challenged = Status.PLAYING, None, None
        game.created_at = timezone.now()  # lists and the daily limit go by when play began
        game.save(update_fields=SET_BY_JOINING)
        return game

    return await commits.commit(state, "join", by=user, also=join)


def check_room_for_game(user: User) -> None:
    limits.check_count(limits.OPEN_GAMES, len(open_online_games(user).values_list("pk")))


def _set_opening(game: Game, opening: Position, *, may_be_over: bool) -> None:
    game.seed = opening.rules.seed
    if (opening.outcome and not may_be_over) or opening.rules != game.rules:
        raise ValueError("An opening must be an unfinished position under the game's rules.")
    game.opening = openings.stored(opening)


@writes
def _seat(game: Game, x: Player | None, o: Player | None) -> None:
    game.x_player, game.o_player = (each if isinstance(each, User) else None for each in (x, o))
    events.seated.publish(game)
