"""The cards of history and profiles."""

from functools import cache
from typing import Any

from django import template
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from games.core.boards import Board
from games.engine import Position, Rules, other
from games.engine.values import Line
from games.records.summaries import Summary

register = template.Library()

# Each result's words, and the tone of its badge.
BADGES = {
    "win": (pgettext_lazy("a game", "Won"), "good"),
    "draw": (pgettext_lazy("a game", "Drawn"), ""),
    "loss": (pgettext_lazy("a game", "Lost"), "bad"),
    "X": (gettext_lazy("X won"), ""),
    "O": (gettext_lazy("O won"), ""),
    "called_off": (gettext_lazy("Called off"), ""),
}
ENDINGS = {
    "resign": gettext_lazy("%(board)s, by resignation"),
    "timeout": gettext_lazy("%(board)s, on time"),
    "abandoned": gettext_lazy("%(board)s, by abandonment"),
}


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
        "details": ENDINGS.get(game["reason"] or "", "%(board)s") % {"board": board.title},
        "badge": badge,
        "tone": tone,
        "change": f"{me['change']:+}" if me and me["change"] is not None else "",
        "line": _winning_line(game, board.rules),
        "block": _block(board),
    }


def _title(game: Summary) -> str:
    if len(game["seats"]) == 2:
        return gettext("Same device")
    opponent = game["players"][other(game["seats"][0])]
    if not opponent:
        return gettext("Invitation")
    return gettext("vs %(name)s") % {"name": opponent["name"]}


def _badge(game: Summary) -> tuple[str, str]:
    if game["voided"]:
        return pgettext("a game", "Voided"), "warn"
    if game["result"] in BADGES:
        words, tone = BADGES[game["result"]]
        return str(words), tone
    if game["turn"] in game["seats"]:
        return gettext("Your turn") if len(game["seats"]) == 1 else gettext("Resume"), "accent"
    return gettext("Their turn") if game["turn"] else pgettext("a game", "Waiting"), "warn"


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
