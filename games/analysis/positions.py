"""A position as the query of a URL, and as a page draws it."""

import json
from math import isqrt
from typing import Annotated
from urllib.parse import urlencode

from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from games.core.boards import Board, on_ladder
from games.core.present import cues_of
from games.core.replies import Cues
from games.core.schemas import AnyCase, Setup, parse
from games.core.state import GameState
from games.core.wording import refusal_of, translated_lazy
from games.engine import VARIANTS, IllegalMove, Position, Rules, Side, tree
from games.engine.setup import set_up
from games.engine.text import one_of
from games.models import Opponent
from tictactoe.refusal import Refusal

OPTIONS = TypeAdapter(dict[str, int | str])
SIZES = VARIANTS[Rules().variant].sizes


class MovesQuery(BaseModel):
    moves: str = Field("", max_length=400, description="Cells to play in turn, such as 4,0,8")

    def play_from(self, position: Position) -> Position:
        for number, word in enumerate(self.moves.replace(",", " ").split(), 1):
            if not word.isdecimal():
                raise Refusal("bad_position", _("Moves are cell numbers with commas between them."))
            try:
                position = position.play(int(word))
            except IllegalMove as error:
                message = format_lazy(
                    _("Move {number} cannot be played. {why}"),
                    number=number,
                    why=translated_lazy(error.message),
                )
                raise Refusal("bad_position", message) from None
        return position


class PositionQuery(MovesQuery):
    board: str = Field("", max_length=200, description="X, O or . for each cell, row by row")
    turn: Annotated[Side, AnyCase] | None = Field(None, description="By default, from the marks")
    active: int | None = Field(None, description="A cell of the small board to be played on")
    size: int | None = Field(None, description="By default, from the board")
    win_length: int | None = None
    variant: str = Field("classic", max_length=40)
    options: str = Field("{}", max_length=200, description="The variant's options, as JSON")

    def position(self) -> Position:
        board = "".join(self.board.upper().split())
        rules = self._rules(board)
        check_analysable(rules)
        try:
            start = set_up(rules, board or Position.start(rules).board, self.turn, self.active)
        except IllegalMove as error:
            raise refusal_of(error, "bad_position") from None
        return self.play_from(start)

    def _rules(self, board: str) -> Rules:
        size = self.size
        if board and size is None:
            size = isqrt(len(board))
            if size not in SIZES or size**2 != len(board):
                message = format_lazy(
                    _("A board has {counts} cells, not {given}."),
                    counts=translated_lazy(one_of([str(size**2) for size in SIZES])),
                    given=len(board),
                )
                raise Refusal("bad_position", message)
        try:
            options = parse(OPTIONS, self.options)
        except Refusal:
            raise Refusal("bad_position", _("The options must be a JSON object.")) from None
        return Setup(
            size=size, win_length=self.win_length, variant=self.variant, options=options
        ).rules()


class Scene(TypedDict):
    query: str
    key: str  # of the board
    title: str
    board: str
    turn: Side | None
    legal: tuple[int, ...]
    last: int | None
    line: tuple[int, ...]
    winner: Side | None
    cues: Cues
    no_tree: str | None


def check_analysable(rules: Rules) -> None:
    if not rules.kind.analysable:
        message = _("The computer cannot analyse {variant} games.")
        title = translated_lazy(rules.kind.title)
        raise Refusal("not_searchable", format_lazy(message, variant=title))


def query_of(position: Position) -> str:
    rules = position.rules
    query = {"board": position.board, "turn": position.mover, "win_length": rules.win_length}
    if rules.variant != Rules().variant:
        query["variant"] = rules.variant
    if rules.options:
        query["options"] = json.dumps(dict(rules.options), separators=(",", ":"))
    cues = position.view(None).cues
    if "block" in cues and len(cues["active"]) == cues["block"] ** 2:
        query["active"] = cues["active"][0]
    return urlencode(query)


def scene_of(position: Position) -> Scene:
    rules, outcome, view = position.rules, position.outcome, position.view(None, ended=True)
    return {
        "query": query_of(position),
        "key": Board.of(rules).key,
        "title": Board.of(rules).title,
        "board": position.board,
        "turn": position.turn,
        "legal": position.legal_moves(),
        "last": view.last,
        "line": outcome.line if outcome else (),
        "winner": outcome.winner if outcome else None,
        "cues": cues_of(view),
        "no_tree": str(why) if (why := why_no_tree(position)) else None,
    }


def why_no_tree(position: Position) -> Promise | None:
    if tree.is_small(position):
        return None
    message = ngettext_lazy(
        "This tree is too big to draw. Trees are for positions with up to {most} empty cell, "
        "and this one has {empty}.",
        "This tree is too big to draw. Trees are for positions with up to {most} empty cells, "
        "and this one has {empty}.",
        tree.MOST_EMPTY_CELLS,
    )
    empty = position.rules.kind.cells_left(position)
    return format_lazy(message, most=tree.MOST_EMPTY_CELLS, empty=empty)


def position_to_study(state: GameState, ply: int | None) -> Position:
    """One of a game's positions, unless looking at it now would be unfair help."""
    check_analysable(state.position.rules)
    if not state.result and (state.game.is_online or not state.game.allows_help):
        raise Refusal("not_over", _("An online game can be analysed once it has ended."), 409)
    if not state.result and on_ladder(state.game) and not state.undone:
        message = _("This game counts on the ladder. Finish it, or press Thinking in it first.")
        raise Refusal("on_ladder", message, 409)
    adaptive = state.game.opponent == Opponent.ADAPTIVE and state.game.scored
    if not state.result and adaptive and not (state.game.assisted or state.undone):
        message = _("This game sets Adaptive’s step. Finish it, or press Thinking in it first.")
        raise Refusal("not_over", message, 409)
    positions = state.position.history()
    if ply is not None and not 0 <= ply < len(positions):
        message = _("This game has positions 0 to {last}.")
        raise Refusal("bad_position", format_lazy(message, last=len(positions) - 1))
    return positions[-1 if ply is None else ply]
