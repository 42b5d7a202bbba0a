"""What a given viewer may see of a game. Pages, sockets and the API all go through here."""

import math
from functools import cache, reduce
from typing import cast

from django.utils import translation

from games.core.abilities import abilities, allowances, declined_offers
from games.core.boards import Board, on_ladder
from games.core.deadlines import turn_limit
from games.core.holds import held
from games.core.replies import CalledOff, Clocks, Cues, Frame, Invite, Player, Replay, State
from games.core.state import CALLED_OFF, GameState
from games.core.wording import translated_into
from games.engine import Position, Rules, Side, View
from games.engine.news import Item, latest, news
from games.engine.players.classic import SEARCHING_LEVELS
from games.engine.text import sentences
from games.infra import scheduler, site_time
from games.models import Game, Opponent, Row, Unrated

# The opponents that have to wait until the search is loaded.
SEARCHERS = (*SEARCHING_LEVELS, Opponent.ADAPTIVE)


def state_for(state: GameState, user_id: int | None, language: str | None = None) -> State:
    """`language` is by default the active one, which only a request has."""
    language = language or translation.get_language()
    game, result, turn = state.game, state.result, state.turn
    seats = game.seats_of(user_id)
    view = _view(state, state.position, seats)
    told = told_to(seats, state.position.rules, news(state.position, seats), language)
    status = state.status
    now = site_time.now()
    limit = turn_limit(state)
    on_the_clock = max(state.since, now - held(state, now))  # now, less what an outage gave back
    unrated = Unrated.VOIDED if game.voided and game.pool else game.unrated
    can = abilities(state, user_id)
    return {
        "type": "state",
        "id": game.id,
        "version": state.version,
        "size": game.size,
        "win_length": game.win_length,
        "variant": game.variant,
        "title": _title(Board.of(game), language),
        "options": game.options,
        "opponent": game.opponent,
        "board": view.board,
        "moves": view.moves,
        "last": view.last,
        "legal": view.legal if turn in seats else (),
        "cues": cues_of(view, now - state.since) | told,
        "turn": turn,
        "status": status,
        "winner": result.winner if result else None,
        "reason": result.reason if result else None,
        "called_off": _called_off(state.ended_by) if state.ended_by else None,
        "line": (result.line or None) if result else None,
        "seat": "random" if game.sides_by_lot else None,
        "seats": seats,
        "players": {"X": player_of(game, "X", language), "O": player_of(game, "O", language)},
        "can": [*view.actions, *can] if turn else can,
        "allows": allowances(state, seats),
        "rated": game.is_rated,
        "unrated": _unrated(unrated, language) if unrated else None,
        "voided": game.voided,
        "scored": game.scored and not game.voided,
        "assisted": game.assisted or state.undone,
        "clock": _clocks(state, on_the_clock),
        "countdown": round(max(0.0, limit.at - on_the_clock), 2) if limit else None,
        "paused": round(held(state) - held(state, now), 2) if state.is_timed else 0,
        "declined": declined_offers(state, seats),
        "offers": dict(state.offers),
        "tally": {"X": game.tally_x, "draw": game.tally_draw, "O": game.tally_o},
        # The next game's link is its key, so an onlooker gets it only for an online series.
        "next": state.next_id if seats or game.is_online else None,
        "thinking": turn == game.computer_side,
        "warming_up": _is_warming_up(state),
        "ladder": on_ladder(game) and not state.undone,
        "step": game.step,
        "next_step": game.next_step,
        "invite": _invite(game, seats) if status == "waiting" else None,
    }


def replay_for(state: GameState, user_id: int | None) -> Replay:
    """The game so far, one frame an action. While marks are hidden, only the present is shown."""
    seats = state.game.seats_of(user_id)
    secret = state.position.rules.kind.hides_marks and not state.result
    frames: list[Frame] = []
    for position in [state.position] if secret else state.position.history():
        view = _view(state, position, seats)
        line = (position.outcome.line or None) if position.outcome else None
        turn = position.turn
        cues = cues_of(view) | told_to(seats, position.rules, latest(position))
        frames.append(Frame(board=view.board, turn=turn, last=view.last, cues=cues, line=line))
    return {"frames": frames}


def player_of(game: Game, side: Side, language: str | None = None) -> Player | None:
    """None for a seat that nobody has taken."""
    rating, change = (
        (game.x_rating, game.x_change) if side == "X" else (game.o_rating, game.o_change)
    )
    if game.voided:
        change = None
    user = game.player(side)
    if user and user.is_active:  # a banned player's name is not shown
        return {
            "name": user.username,
            "kind": "guest" if user.is_guest else "bot" if user.is_bot else "account",
            "rating": rating,
            "change": change,
        }
    if side == game.computer_side:
        name = _stand_in(game.opponent, language or translation.get_language())
        return {"name": name, "kind": "computer", "rating": None, "change": None}
    if not user and (game.status == "waiting" or game.reason in CALLED_OFF):
        return None
    name = _stand_in(None, language or translation.get_language())
    return {"name": name, "kind": "deleted", "rating": rating, "change": change}


def cues_of(view: View, age: float = math.inf) -> Cues:
    cues = dict(view.cues)
    # The engine has no clock, so a cue that lasts only for a moment runs out here.
    if "flash" in cues and age > cues["flash"]["seconds"]:
        del cues["flash"]
    return cast(Cues, cues)


def told_to(
    seats: tuple[Side, ...], rules: Rules, items: list[Item], language: str | None = None
) -> Cues:
    """The cues that are words. Two players at one device are both spoken of by side."""
    reader = seats[0] if len(seats) == 1 else None
    language = language or translation.get_language()
    texts = [event.text_for(reader) for _ply, event in items]
    cues: Cues = {}
    if rules.kind.eventful:  # even with none, so that the page keeps room for them
        cues["events"] = [
            {
                "ply": ply,
                "kind": event.kind,
                "side": event.side,
                "cells": event.cells,
                "text": translated_into(language, text),
            }
            for (ply, event), text in zip(items, texts, strict=True)
        ]
    if texts:
        cues["note"] = translated_into(language, reduce(sentences, texts))
    elif reminder := rules.kind.reminder(rules):
        cues["note"] = translated_into(language, reminder.text_for(reader))
    return cues


def _view(state: GameState, position: Position, seats: tuple[Side, ...]) -> View:
    # Two players at one device see what the one to move sees.
    seat = position.mover if len(seats) == 2 else seats[0] if seats else None
    return position.view(seat, ended=state.result is not None)


def _called_off(row: Row) -> CalledOff | None:
    by = cast(Side, row.seat) if row.seat else None
    if row.kind == "aborted":
        return {"why": "no_show" if by else "withdrawn", "by": by}
    if row.kind in ("withdrawn", "declined", "expired", "left"):
        return cast(CalledOff, {"why": row.kind, "by": by})
    return None


def _clocks(state: GameState, now: float) -> Clocks | None:
    if state.game.clock_initial is None:
        return None
    return {
        "initial": state.game.clock_initial,
        "increment": state.game.clock_increment,
        "X": round(state.time_left("X", now), 2),
        "O": round(state.time_left("O", now), 2),
        "running": state.running_clock,
    }


def _invite(game: Game, seats: tuple[Side, ...]) -> Invite:
    return {
        "code": game.code if seats else None,
        "challenged": game.challenged.username if game.challenged else None,
        "listed": game.listed,
    }


def _is_warming_up(state: GameState) -> bool:
    waits = state.computer_to_move and state.game.opponent in SEARCHERS
    return waits and not scheduler.is_warm()


# Changing language costs more than all the rest of a state, so these are remembered.


@cache
def _title(board: Board, language: str) -> str:
    with translation.override(language):
        return board.title


@cache
def _unrated(why: str, language: str) -> str:
    with translation.override(language):
        return str(Unrated(why).label)


@cache
def _stand_in(computer: str | None, language: str) -> str:
    """The name in a seat that no user holds: the computer's, or a deleted player's."""
    with translation.override(language):
        return str(Opponent(computer).label) if computer else translation.gettext("Anonymous")
