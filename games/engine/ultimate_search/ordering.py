"""Which reply to try next. Alpha-beta cuts most when the best comes first."""

from games.engine.compiling import shared
from games.engine.ultimate_search.workspace import Array

FAVOURITE = 1 << 40  # the priority of the move that the table remembers
MOST_HISTORY = 1024


@shared
def bring_forward(moves: Array, priority: Array, start: int, count: int) -> int:
    """Swap the most promising of the untried moves into `start`, and return it."""
    best = start
    for index in range(start + 1, count):
        if priority[moves[index]] > priority[moves[best]]:
            best = index
    moves[start], moves[best] = moves[best], moves[start]
    move: int = moves[start]
    return move


@shared
def note_cut(history: Array, moves: Array, place: int, depth: int) -> None:
    """The move at `place` was good enough, and those before it were not. Old lessons fade."""
    gain = 8 * min(depth, 8)
    for index in range(place + 1):
        fading = history[moves[index]] * gain // MOST_HISTORY
        history[moves[index]] += (gain if index == place else -gain) - fading
