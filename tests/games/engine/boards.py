"""Ways for tests to set up and read positions."""

from random import Random

from games.engine import Action, IllegalMove, Position, Rules
from games.engine.news import news


def played(*steps, **rules):
    """The position after `steps`: cells, actions, or the names of actions with no cell."""
    position = Position.start(Rules(**rules))
    for step in steps:
        if isinstance(step, int):
            position = position.play(step)
        else:
            position = position.apply(Action(step) if isinstance(step, str) else step)
    return position


def told(position, seats=""):
    """The news, as whoever holds these seats reads it."""
    reader = seats if len(seats) == 1 else None
    return [event.text_for(reader) for _ply, event in news(position, tuple(seats))]


def flat(drawing):
    return "".join(drawing.split())


def drawn(drawing, turn="X", **rules):
    """A position in play whose board is `drawing`."""
    board = flat(drawing)
    start = Position.start(Rules(size=round(len(board) ** 0.5), **rules))
    return Position(start.rules, board, turn, None, start.memory)


def random_game(rules, seed):
    """Every position of one game in which each side uses all that the rules allow."""
    rng = Random(seed)
    positions = [Position.start(rules)]
    while positions[-1].turn:
        assert len(positions) < 500, "the game does not end"
        positions.append(_random_step(positions[-1], rng))
    return positions


def _random_step(position, rng):
    view = position.view(position.turn)
    others = [name for name in view.actions if name in ("peek", "call")]
    others += ["pass"] if position.rules.turn_seconds else []
    if others and rng.random() < 0.25:
        return position.apply(Action(rng.choice(others)))
    cell = rng.choice(view.legal)
    if "cheat" in view.actions:
        try:
            return position.apply(Action("move", cell, rng.randrange(len(view.board))))
        except IllegalMove as refusal:
            assert refusal.code == "bad_cheat"
    return position.play(cell)
