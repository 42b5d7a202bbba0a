"""A position as the query of a URL, and as a page draws it."""

import json
from math import isqrt
from typing import Annotated, Any
from urllib.parse import urlencode

from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from games.core.boards import Board
from games.core.schemas import AnyCase, Setup, parse
from games.engine import VARIANTS, IllegalMove, Position, Rules, Side, tree
from games.engine.setup import set_up
from tictactoe.refusal import Refusal

OPTIONS = TypeAdapter(dict[str, int | str])
SIZES = VARIANTS[Rules().variant].sizes


class MovesQuery(BaseModel):
    moves: str = Field("", max_length=400, description="Cells to play in turn, such as 4,0,8")

    def play_from(self, position: Position) -> Position:
        for number, word in enumerate(self.moves.replace(",", " ").split(), 1):
            if not word.isdecimal():
                raise Refusal("bad_position", "Moves are cell numbers with commas between them.")
            try:
                position = position.play(int(word))
            except IllegalMove as error:
                message = f"Move {number} cannot be played. {error.message}"
                raise Refusal("bad_position", message) from None
        return position


class PositionQuery(MovesQuery):
    board: str = Field("", max_length=200, description="X, O or . for each cell, row by row")
    turn: Annotated[Side, AnyCase] | None = Field(None, description="By default, from the marks")
    size: int | None = Field(None, description="By default, from the board")
    win_length: int | None = None
    variant: str = Field("classic", max_length=40)
    options: str = Field("{}", max_length=200, description="The variant's options, as JSON")

    def position(self) -> Position:
        board = "".join(self.board.upper().split())
        rules = self._rules(board)
        check_searchable(rules)
        try:
            start = set_up(rules, board or Position.start(rules).board, self.turn)
        except IllegalMove as error:
            raise Refusal("bad_position", error.message) from None
        return self.play_from(start)

    def _rules(self, board: str) -> Rules:
        size = self.size
        if board and size is None:
            size = isqrt(len(board))
            if size not in SIZES or size**2 != len(board):
                counts = ", ".join(str(size**2) for size in SIZES[:-1]) + f" or {SIZES[-1] ** 2}"
                raise Refusal("bad_position", f"A board has {counts} cells, not {len(board)}.")
        try:
            options = parse(OPTIONS, self.options)
        except Refusal:
            raise Refusal("bad_position", "The options must be a JSON object.") from None
        return Setup(
            size=size, win_length=self.win_length, variant=self.variant, options=options
        ).rules()


class Scene(TypedDict):
    query: str
    title: str
    board: str
    turn: Side | None
    legal: tuple[int, ...]
    last: int | None
    line: tuple[int, ...]
    winner: Side | None
    cues: dict[str, Any]
    no_tree: str | None


def check_searchable(rules: Rules) -> None:
    if not rules.kind.searchable:
        raise Refusal("not_searchable", f"The computer cannot analyse {rules.kind.title} games.")


def query_of(position: Position) -> str:
    rules = position.rules
    query = {"board": position.board, "turn": position.mover, "win_length": rules.win_length}
    if rules.variant != Rules().variant:
        query["variant"] = rules.variant
    if rules.options:
        query["options"] = json.dumps(dict(rules.options), separators=(",", ":"))
    return urlencode(query)


def scene_of(position: Position) -> Scene:
    rules, outcome, view = position.rules, position.outcome, position.view(None, ended=True)
    return {
        "query": query_of(position),
        "title": Board(rules.variant, rules.size, rules.win_length).title,
        "board": position.board,
        "turn": position.turn,
        "legal": position.legal_moves(),
        "last": view.last,
        "line": outcome.line if outcome else (),
        "winner": outcome.winner if outcome else None,
        "cues": view.cues,
        "no_tree": why_no_tree(position),
    }


def why_no_tree(position: Position) -> str | None:
    if tree.is_small(position):
        return None
    return (
        f"This tree is too big to draw. Trees are for positions with up to {tree.MOST_EMPTY_CELLS}"
        f" empty cells, and this one has {len(position.legal_moves())}."
    )
