from contextlib import contextmanager

import pytest

from games.models import Game, Move
from tictactoe.refusal import Refusal


@contextmanager
def refused(code):
    """The block is refused with this code, and no game or log changes."""
    before = list(Game.objects.values()), Move.objects.count()
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert (list(Game.objects.values()), Move.objects.count()) == before
