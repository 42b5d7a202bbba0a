"""A game's state, as a pure fold over its log."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from games.core.openings import first_position
from games.core.replies import Status
from games.engine import Action, Outcome, Position, Side, other
from games.models import Game, Row

ENGINE_ACTIONS = frozenset({"move", "pass", "peek", "call"})
LOSSES = frozenset({"resign", "timeout", "abandoned"})
CALLED_OFF = frozenset({"aborted", "expired"})  # as reasons
WAYS_TO_ABORT = frozenset({"withdrawn", "declined", "left"})  # rows whose reason is "aborted"

Offers = tuple[tuple[str, Side], ...]  # (kind, side that asked), oldest first
Times = tuple[str, float, float]  # `moved`, `x_left` and `o_left`


class GameState(NamedTuple):
    game: Game
    position: Position
    version: int = -1
    started_at: float | None = None  # None while an invite waits
    result: Outcome | None = None
    ended_by: Row | None = None  # unless the rules ended it
    redo: tuple["GameState", ...] = ()
    undone: bool = False
    moved: str = ""  # the sides that have had a turn
    since: float = 0  # when the last row was written
    x_left: float = 0  # seconds on each clock at that moment
    o_left: float = 0
    earlier_times: tuple[Times, ...] = ()  # as each earlier position began
    # Stored beside the log:
    offers: Offers = ()
    declined: Offers = ()
    parted: bool = False  # one player has blocked the other
    next_id: str | None = None

    @property
    def status(self) -> Status:
        return "over" if self.result else "waiting" if self.started_at is None else "playing"

    @property
    def edition(self) -> tuple[int, int]:
        """Of two states of a game, the one with the higher edition is the newer."""
        return (self.version, self.game.revision)

    @property
    def turn(self) -> Side | None:
        return None if self.result or self.started_at is None else self.position.turn

    @property
    def under_way(self) -> bool:
        """Both sides have moved, so clocks run and the game can no longer be called off."""
        return len(self.moved) == 2

    @property
    def computer_to_move(self) -> bool:
        return self.turn == self.game.computer_side

    @property
    def may_meet_again(self) -> bool:
        """Both players of an online game are still on the site, and neither has blocked."""
        x, o = self.game.x_player, self.game.o_player
        return bool(x and o and x.is_active and o.is_active) and not self.parted

    @property
    def times(self) -> tuple[Times, ...]:
        """As each position began, this one included."""
        if self.ended_by:  # that row may have run a clock down, and kept what it was before
            return self.earlier_times
        return (*self.earlier_times, (self.moved, self.x_left, self.o_left))

    @property
    def is_timed(self) -> bool:
        return bool(self.game.clock_initial or self.position.rules.turn_seconds)

    @property
    def running_clock(self) -> Side | None:
        timed = self.game.clock_initial and self.under_way
        return self.turn if timed and not self.computer_to_move else None

    def side_of(self, user_id: int) -> Side:
        """A seated player's side. At one device, that is the side to move."""
        seats = self.game.seats_of(user_id)
        return self.position.mover if len(seats) == 2 else seats[0]

    def time_left(self, side: Side, now: float) -> float:
        left = self.x_left if side == "X" else self.o_left
        if side != self.running_clock:
            return left
        return max(0.0, left - max(0.0, now - self.since))


def replay(game: Game, rows: Iterable[Row]) -> GameState:
    seconds = game.clock_initial or 0
    state = GameState(game, first_position(game), x_left=seconds, o_left=seconds)
    if times := (game.opening or {}).get("times"):
        *earlier, (moved, x_left, o_left) = map(tuple, times)
        state = state._replace(
            moved=moved, x_left=x_left, o_left=o_left, earlier_times=tuple(earlier)
        )
    for row in rows:
        state = advance(state, row)
    return state


def advance(state: GameState, row: Row) -> GameState:
    """The state after one more row. Raises IllegalMove if the rules refuse it."""
    kind, seat = row.kind, cast(Side, row.seat)
    after = _charge_clock(state, row)
    if kind in ENGINE_ACTIONS:
        position = state.position.apply(Action(kind, row.cell, row.cheat))
        return after._replace(
            version=row.version,
            since=row.at,
            offers=(),
            declined=(),
            position=position,
            result=position.outcome,
            redo=(),
            moved=state.moved if seat in state.moved else state.moved + seat,
            earlier_times=state.times,
        )
    after = after._replace(version=row.version, since=row.at, offers=(), declined=())
    match kind:
        case "open":
            return after if state.game.is_online else after._replace(started_at=row.at)
        case "join":
            return after._replace(started_at=row.at)
        case "undo":
            earlier = _rewound(state, before_own_turn(state.position, seat) or state.position)
            return _moved_to(after, earlier)._replace(redo=(*state.redo, state), undone=True)
        case "redo":
            return _moved_to(after, state.redo[-1])._replace(redo=state.redo[:-1])
    winner = other(seat) if seat and kind in LOSSES else None
    reason = "aborted" if kind in WAYS_TO_ABORT else kind
    return after._replace(
        result=Outcome(winner, (), reason), ended_by=row, earlier_times=state.times
    )


def before_own_turn(position: Position, side: Side) -> Position | None:
    """Where an undo by `side` leads: to just before the last thing they did, if there is one."""
    earlier = position.previous
    while earlier and earlier.turn != side:  # a step or two, so not through the whole history
        earlier = earlier.previous
    return earlier


def _rewound(state: GameState, position: Position) -> GameState:
    """The state as this earlier position began. One from the game's opening has the first times."""
    steps = len(state.position.history()) - len(position.history())
    times = state.times
    index = max(0, len(state.earlier_times) - steps)
    moved, x_left, o_left = times[index]
    return state._replace(
        position=position, moved=moved, x_left=x_left, o_left=o_left, earlier_times=times[:index]
    )


def _moved_to(state: GameState, moment: GameState) -> GameState:
    state = state._replace(position=moment.position, result=moment.position.outcome)
    if not state.game.rewinds_clocks:
        return state
    return state._replace(
        moved=moment.moved,
        x_left=moment.x_left,
        o_left=moment.o_left,
        earlier_times=moment.earlier_times,
    )


def _charge_clock(state: GameState, row: Row) -> GameState:
    side = state.running_clock
    if side is None:
        return state
    left = state.time_left(side, row.at - row.lag)
    if row.kind == "move":
        left += state.game.clock_increment
    return state._replace(x_left=left) if side == "X" else state._replace(o_left=left)
