"""What the pages say and show about a set of rules, so that the browser need know none."""

from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from games.core.boards import Board, square
from games.core.present import cues_of, told_to
from games.core.replies import Cues
from games.core.wording import translated
from games.engine import Option, Position, Rules, promise, rating_pool
from games.engine.adaptive import STEPS
from games.engine.learner import can_play
from games.engine.promises import proven_value
from games.engine.text import Text, sentences
from games.models import Opponent
from games.models.opponent import COMPUTERS

Menu = list[tuple[int | str, str]]  # each value with its label

# Unbeatable's depends on the board.
ABOUT_OPPONENTS = {
    Opponent.EASY: _("Plays at random. Good for a first game."),
    Opponent.MEDIUM: _("Wins if it can and blocks if it must, but falls for a fork."),
    Opponent.HARD: _("Looks two moves ahead for each side. Strong, but it can be beaten."),
    Opponent.LEARNER: _("Starts naive and learns from every game you play against it."),
    Opponent.ADAPTIVE: _("Gets stronger when you win and gentler when you lose."),
}
ABOUT_BOARDS = {
    (2, 2): Text("Over in three moves."),
    (3, 3): Text("The one everybody knows."),
    (4, 4): Text("Long lines on a small board are easy to block."),
    (5, 4): Text("Room for forks, and still quick."),
    (7, 5): Text("Five in a row at close quarters."),
    (9, 5): Text("The liveliest board: threats come from every side."),
    (9, 6): Text("A long game for patient builders."),
}
VALUES = {
    1: Text("X wins by force, so it is not rated."),
    0: Text("A draw with perfect play."),
    None: Text("Too big for the computer to solve."),
}


class ChosenSetup(TypedDict):
    variant: str
    size: int
    win_length: int
    options: dict[str, int | str]


class OptionMenu(TypedDict):
    name: str
    label: str
    choices: Menu


class Start(TypedDict):
    board: str
    legal: tuple[int, ...]
    cues: Cues


class Description(TypedDict):
    setup: ChosenSetup
    title: str  # such as "Classic 9×9". Unlike a state's, it leaves out the win length
    about: str
    rated: bool
    sizes: Menu
    win_lengths: Menu
    options: list[OptionMenu]
    opponents: dict[str, str]  # those that can play by these rules, each with a line about it
    steps: int  # how many strengths Adaptive has
    start: Start


def describe(rules: Rules) -> Description:
    kind = rules.kind
    start = Position.start(rules).view("X")
    cues = cues_of(start) | told_to((), rules, [])
    return {
        "setup": {
            "variant": rules.variant,
            "size": rules.size,
            "win_length": rules.win_length,
            "options": dict(rules.options),
        },
        "title": Board.of(rules).heading,
        "about": _about(rules),
        "rated": rating_pool(rules) is not None,
        "sizes": [(size, square(size)) for size in kind.sizes],
        "win_lengths": [(length, str(length)) for length in kind.win_lengths(rules.size)],
        "options": list(map(_menu, kind.options)),
        "opponents": {
            opponent.value: translated(ABOUT_OPPONENTS.get(opponent) or promise(rules))
            for opponent in computers_for(rules)
        },
        "steps": len(STEPS),
        "start": {"board": start.board, "legal": start.legal, "cues": cues},
    }


def computers_for(rules: Rules) -> list[Opponent]:
    return [each for each in COMPUTERS if each != Opponent.LEARNER or can_play(rules)]


def _menu(option: Option) -> OptionMenu:
    choices = [(value, translated(label)) for value, label in option.choices.items()]
    return {"name": option.name, "label": translated(option.label), "choices": choices}


def _about(rules: Rules) -> str:
    if rules.variant != Rules().variant:
        return translated(rules.kind.summary)
    value = VALUES[proven_value(rules)]
    flavour = ABOUT_BOARDS.get((rules.size, rules.win_length))
    return translated(sentences(flavour, value) if flavour else value)
