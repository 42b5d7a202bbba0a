"""The rules as people read them. Each picture is a game that the engine plays, so it is true."""

from typing import NamedTuple

from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.text import Text
from games.engine.values import Action


class Example(NamedTuple):
    caption: Text
    rules: Rules
    steps: tuple[int | Action, ...]

    def position(self) -> Position:
        position = Position.start(self.rules)
        for step in self.steps:
            position = position.apply(step) if isinstance(step, Action) else position.play(step)
        return position


class Chapter(NamedTuple):
    points: tuple[Text, ...]
    examples: tuple[Example, ...]


_BLIND = Rules(4, 4, "blind")
_DECAY = Rules(3, 3, "decay")
_ULTIMATE = Rules(variant="ultimate")
_BOMB_FIRST = Rules(5, 4, "sabotage", seed=5)
_FROST_FIRST = Rules(5, 4, "sabotage", seed=13)
_MAY_CHEAT = Rules(5, 4, "cheater", seed=8)
_CHEAT = (12, 6, Action("move", 13, 11))
_WON_AND_DRAWN = (
    *(67, 30, 10, 40, 32, 6, 20, 70, 49, 57, 0, 43),
    *(31, 13, 39, 37, 50, 71, 33, 3, 16, 48, 64, 41),
)

CHAPTERS = {
    "classic": Chapter(
        (
            Text("X moves first. A line may run across, down or along a diagonal."),
            Text(
                "Boards go from 2×2 to 9×9. The length that wins is shown above the board, "
                "and a longer line wins too."
            ),
            Text("Every other mode is this game, except for what it says below."),
        ),
        (
            Example(Text("X wins with three in a row."), Rules(), (0, 1, 4, 2, 8)),
            Example(Text("No line: a draw."), Rules(), (0, 4, 8, 1, 7, 6, 2, 5, 3)),
        ),
    ),
    "ultimate": Chapter(
        (
            Text(
                "The first move may be anywhere. After that, take a top-right square and your "
                "opponent must play on the top-right board, and so on."
            ),
            Text("Three in a row wins a small board and closes it. A large mark shows who won."),
            Text(
                "A small board that fills up with no line is drawn, and shows an equals sign. "
                "It counts for nobody, so no line of boards can run through it."
            ),
            Text("If you are sent to a board that is won or drawn, play on any open one."),
            Text(
                "When neither side can make a line of boards, the game is a draw, "
                "whoever has won more of them."
            ),
        ),
        (
            Example(Text("X took a top-right square, so O plays top right."), _ULTIMATE, (32,)),
            Example(
                Text("X has won one small board, and another is drawn."),
                _ULTIMATE,
                _WON_AND_DRAWN,
            ),
        ),
    ),
    "clock": Chapter(
        (
            Text("Each move after the first has a limit, which the host sets: 3 to 10 seconds."),
            Text("Making a move starts your count of missed turns again."),
        ),
        (
            Example(
                Text("O ran out of time, so X has moved twice."),
                Rules(3, 3, "clock"),
                (4, Action("pass"), 2),
            ),
        ),
    ),
    "decay": Chapter(
        (
            Text("A faded mark goes on its owner’s next move. Its cell is not free until then."),
            Text("The game is a draw if a position comes up three times, or after 200 moves."),
        ),
        (
            Example(Text("X has three marks, so the oldest fades."), _DECAY, (0, 4, 1, 2, 6)),
            Example(Text("X moves again, and it is gone."), _DECAY, (0, 4, 1, 2, 6, 3, 5)),
        ),
    ),
    "blind": Chapter(
        (
            Text("Hidden marks still count, so a line that nobody can see still wins."),
            Text("A cell that a miss reveals stays on show to both players."),
            Text(
                "A peek shows the whole board for two seconds, to you alone, and you still move. "
                "Your opponent is told that you peeked."
            ),
        ),
        (
            Example(Text("Three marks are down, and only the last shows."), _BLIND, (5, 6, 10)),
            Example(Text("O chose a taken cell, and lost the turn."), _BLIND, (5, 6, 10, 5)),
        ),
    ),
    "portal": Chapter(
        (Text("Rows, columns and diagonals all carry on across the dotted edges."),),
        (
            Example(
                Text("X has four in a row, across the edge."),
                Rules(5, 4, "portal"),
                (13, 7, 14, 12, 10, 17, 11),
            ),
        ),
    ),
    "unfair": Chapter(
        (
            Text("The host picks the favoured side and its edge. X still moves first."),
            Text(
                "Unless you change it, O has two marks on 6×6, where best play is still a draw. "
                "On some other boards the favoured side can force a win."
            ),
        ),
        (
            Example(Text("O starts with two marks."), Rules(variant="unfair"), ()),
            Example(
                Text("With the shorter line, O wins with four where X needs five."),
                Rules(6, 5, "unfair", {"edge": "line"}),
                (7, 19, 8, 20, 9, 21, 10, 22),
            ),
        ),
    ),
    "sabotage": Chapter(
        (
            Text(
                "A hazard strikes after every fifth move, or every third when three in a row wins. "
                "Its cells are striped for two moves before, so each side has a turn to act."
            ),
            Text("No line can cross frost. A mark on the striped cell keeps the frost away."),
            Text("A line wins at once, before that move’s hazard strikes."),
            Text("A game has at most as many hazards as the board is wide."),
        ),
        (
            Example(Text("Stripes warn of a bomb."), _BOMB_FIRST, (12, 6, 7, 18)),
            Example(Text("The bomb has cleared them."), _BOMB_FIRST, (12, 6, 7, 18, 16)),
            Example(Text("Frost has taken a cell."), _FROST_FIRST, (12, 6, 7, 18, 16)),
        ),
    ),
    "cheater": Chapter(
        (
            Text(
                "Only you are told when you may cheat. A cheat cannot complete a line or fill "
                "the board, and no move is highlighted, so watch closely."
            ),
            Text("You may call a cheat straight after your opponent’s move, instead of moving."),
            Text(
                "After a right call the caller moves twice, so two new marks are honest. "
                "Only the second of those moves can hide a cheat, as a third change."
            ),
        ),
        (
            Example(Text("X has added two marks in one turn."), _MAY_CHEAT, _CHEAT),
            Example(
                Text("O calls, and the cheat is undone."), _MAY_CHEAT, (*_CHEAT, Action("call"))
            ),
        ),
    ),
}
