"""What the pages say and show about a set of rules, so that the browser need know none."""

from typing import Any

from games.engine import Position, Rules, promise, rating_pool
from games.engine.adaptive import STEPS
from games.engine.learner import can_play
from games.engine.promises import proven_value
from games.models import Opponent

OPPONENTS = {
    Opponent.EASY: "Plays at random. Good for a first game.",
    Opponent.MEDIUM: "Wins if it can and blocks if it must, but falls for a fork.",
    Opponent.HARD: "Looks two moves ahead for each side. Strong, but it can be beaten.",
    Opponent.UNBEATABLE: "",  # depends on the board
    Opponent.LEARNER: "Starts naive and learns from every game you play against it.",
    Opponent.ADAPTIVE: "Gets stronger when you win and gentler when you lose.",
}

BOARDS = {
    (2, 2): "Over in three moves.",
    (3, 3): "The one everybody knows.",
    (4, 4): "Long lines on a small board are easy to block.",
    (5, 4): "Room for forks, and still quick.",
    (7, 5): "Five in a row at close quarters.",
    (9, 5): "The liveliest board: threats come from every side.",
    (9, 6): "A long game for patient builders.",
}
VALUES = {
    1: "X wins by force, so it is not rated.",
    0: "A draw with perfect play.",
    None: "Too big for the computer to solve.",
}


def describe(rules: Rules) -> dict[str, Any]:
    kind = rules.kind
    start = Position.start(rules).view("X")
    return {
        "setup": {
            "variant": rules.variant,
            "size": rules.size,
            "win_length": rules.win_length,
            "options": dict(rules.options),
        },
        "title": kind.title if len(kind.sizes) == 1 else f"{kind.title} {_square(rules.size)}",
        "about": _about(rules),
        "rated": rating_pool(rules) is not None,
        "allows_undo": kind.allows_undo,
        "hides_marks": kind.hides_marks,
        "searchable": kind.searchable,
        "sizes": [(size, _square(size)) for size in kind.sizes],
        "win_lengths": [(length, str(length)) for length in kind.win_lengths(rules.size)],
        "options": [
            {"name": option.name, "label": option.label, "choices": list(option.choices.items())}
            for option in kind.options
        ],
        "opponents": _opponents(rules),
        "steps": len(STEPS),
        "start": {"board": start.board, "legal": start.legal, "cues": start.cues},
    }


def _square(size: int) -> str:
    return f"{size}×{size}"


def _about(rules: Rules) -> str:
    if rules.variant != Rules().variant:
        return rules.kind.summary
    flavour = BOARDS.get((rules.size, rules.win_length), "")
    return f"{flavour} {VALUES[proven_value(rules)]}".strip()


def _opponents(rules: Rules) -> dict[str, str]:
    """Those that can play by these rules, each with its one-line explanation."""
    lines = {**OPPONENTS, Opponent.UNBEATABLE: promise(rules)}
    if not can_play(rules):
        del lines[Opponent.LEARNER]
    return {opponent.value: line for opponent, line in lines.items()}
