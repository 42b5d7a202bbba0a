from collections import Counter
from functools import cache

import pytest

from games.engine import Action, IllegalMove, Outcome, Position, Rules, View
from tests.games.engine.boards import drawn, flat, played

SHAPES = [(2, 2)] + [(size, length) for size in range(3, 10) for length in range(3, size + 1)]


def test_there_are_255168_games():
    @cache
    def endings(position):
        if position.outcome:
            return Counter([position.outcome.winner])
        return sum((endings(position.play(cell)) for cell in position.legal_moves()), Counter())

    counts = endings(Position.start())
    assert counts == {"X": 131_184, "O": 77_904, None: 46_080}
    assert counts.total() == 255_168


def straight_lines(size, length):
    """Worked out by slicing, apart from the engine's own tables."""
    cells = range(size * size)
    for step, columns_moved in ((1, 1), (size, 0), (size + 1, 1), (size - 1, -1)):
        for start in cells:
            line = tuple(cells[start::step][:length])
            if len(line) == length and 0 <= start % size + columns_moved * (length - 1) < size:
                yield line


@pytest.mark.parametrize(("size", "length"), SHAPES)
def test_every_line_wins_from_any_of_its_cells_and_nothing_else_does(size, length):
    rules = Rules(size, length)
    lines = list(straight_lines(size, length))
    for side in "XO":
        assert sorted(rules.lines(side)) == sorted(lines)
        for line in lines:
            for last in line:
                board = "".join(side if c in line and c != last else "." for c in range(size**2))
                position = Position(rules, board, side, None, None)
                assert position.play(last).outcome == Outcome(side, line, "line")


def test_a_win_on_the_last_cell_is_not_a_draw():
    assert played(0, 1, 2, 3, 4, 5, 7, 6, 8).outcome == Outcome("X", (0, 4, 8), "line")


def test_a_full_board_is_a_draw():
    position = played(0, 4, 8, 1, 7, 6, 2, 5, 3)
    assert position.board == flat("XOX XOO OXX")
    assert position.outcome == Outcome(None, (), "full")
    assert (position.turn, position.legal_moves()) == (None, ())


def test_a_longer_line_wins_and_is_given_whole():
    position = drawn("""
        X X . X X
        O O . O O
        . . . . .
        . . . . .
        . . . . .
    """)
    assert position.play(2).outcome == Outcome("X", (0, 1, 2, 3, 4), "line")


def test_a_line_does_not_run_over_the_edge():
    position = drawn("""
        . . X X
        . . . .
        O O . .
        . . . .
    """)
    assert position.play(4).outcome is None


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Action("move", 4), "taken"),
        *[(Action("move", cell), "off_board") for cell in (-1, 9, True, "3", 3.0, None)],
        (Action("move", 0, 9), "off_board"),
        (Action("move", 0, 1), "not_allowed"),
        (Action("pass", 0), "not_allowed"),
        *[(Action(name), "not_allowed") for name in ("pass", "peek", "call", "dance")],
    ],
)
def test_a_bad_action_is_refused_with_a_code(action, code):
    with pytest.raises(IllegalMove) as refusal:
        played(4).apply(action)
    assert refusal.value.code == code


def test_true_is_not_a_cell():
    with pytest.raises(IllegalMove, match="whole number from 0 to 8"):
        Position.start().play(True)


def test_nothing_follows_the_end_or_comes_before_the_start():
    with pytest.raises(IllegalMove, match="game is over"):
        played(0, 3, 1, 4, 2).play(8)
    with pytest.raises(IllegalMove, match="no move to undo"):
        Position.start().undo()


def test_positions_are_immutable_and_compare_by_value():
    assert len({played(0, 4, 8), played(8, 4, 0), played(0, 4, 8, 1).undo()}) == 1
    assert played(0, 4) != played(4, 0)
    with pytest.raises(AttributeError):
        played(0).board = "........."


def test_only_the_mover_is_offered_a_move():
    position = played(4, 0)
    seen = View("O...X....", (4, 0), 0, (1, 2, 3, 5, 6, 7, 8), ("move",), {})
    assert position.view("X") == seen
    assert position.view("O") == position.view(None) == seen._replace(actions=())
    assert position.view("X", ended=True) == seen._replace(legal=(), actions=())
