"""Positions solved by an exact solver that shares no code with the engine. See README.md."""

import json
from pathlib import Path
from types import SimpleNamespace

from games.engine import Position, Rules

FOLDER = Path(__file__).parent


def after(moves, *rules, **named_rules):
    position = Position.start(Rules(*rules, **named_rules))
    for cell in moves:
        position = position.play(cell)
    return position


def set_names(pattern):
    return sorted(path.stem for path in FOLDER.glob(f"{pattern}.jsonl"))


def solved(name):
    """Each has `position` and `value`, and `best` or `win_in`."""
    rows = map(json.loads, (FOLDER / f"{name}.jsonl").read_text().splitlines())
    return [
        SimpleNamespace(position=after(row["moves"], row["size"], row["k"]), **row) for row in rows
    ]
