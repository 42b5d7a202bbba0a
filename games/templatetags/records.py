"""The cards of history and profiles."""

from functools import cache
from typing import Any

from django import template

from games.core.boards import Board
from games.engine import Position, Rules, other
from games.engine.values import Line
from games.records.summaries import Summary

register = template.Library()

# Each result's words, and the tone of its badge.
BADGES = {
    "win": ("Won", "good"),
    "draw": ("Drawn", ""),
    "loss": ("Lost", "bad"),
    "X": ("X won", ""),
    "O": ("O won", ""),
    "called_off": ("Called off", ""),
}
ENDINGS = {"resign": "by resignation", "timeout": "on time", "abandoned": "by abandonment"}


@register.inclusion_tag("records/game_list.html")
def game_list(games: list[Summary]) -> dict[str, Any]:
    return {"cards": [_card(game) for game in games]}


def _card(game: Summary) -> dict[str, Any]:
    board = Board(game["variant"], game["size"], game["win_length"])
    me = game["players"][game["seats"][0]]
    badge, tone = _badge(game)
    return {
        "game": game,
        "title": _title(game),
        "details": ", ".join(filter(None, [board.title, ENDINGS.get(game["reason"] or "")])),
        "badge": badge,
        "tone": tone,
        "change": f"{me['change']:+}" if me and me["change"] is not None else "",
        "line": _winning_line(game, board.rules),
        "block": _block(board),
    }


def _title(game: Summary) -> str:
    if len(game["seats"]) == 2:
        return "Same device"
    opponent = game["players"][other(game["seats"][0])]
    return f"vs {opponent['name']}" if opponent else "Invitation"


def _badge(game: Summary) -> tuple[str, str]:
    if game["voided"]:
        return "Voided", "warn"
    if game["result"] in BADGES:
        return BADGES[game["result"]]
    if game["turn"] in game["seats"]:
        return "Your turn" if len(game["seats"]) == 1 else "Resume", "accent"
    return "Their turn" if game["turn"] else "Waiting", "warn"


def _winning_line(game: Summary, rules: Rules) -> Line | None:
    """Found on the final board, which spares a list the replay of every game."""
    board, winner = game["board"], game["winner"]
    if game["reason"] != "line" or not rules.kind.searchable:
        return None
    lines = rules.lines("X" if winner == "X" else "O")
    return next((line for line in lines if all(board[cell] == winner for cell in line)), None)


@cache
def _block(board: Board) -> int | None:
    return Position.start(board.rules).view(None).cues.get("block")
