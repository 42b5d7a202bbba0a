"""Reading what a search has found out about the moves at its root."""

from games.engine.search.root import proven_score
from games.engine.search.scores import DECIDED, SURE, WIN
from games.engine.search.workspace import Workspace

PROMISING = SURE // 10  # a guess that is worth more than a proven draw


class Knowledge:
    """A live view: the answers change as the search goes on."""

    def __init__(self, s: Workspace) -> None:
        self._s = s
        self._at_least, self._at_most, self._urgency = s.at_least, s.at_most, s.urgency

    @property
    def moves(self) -> list[int]:
        """The most promising first."""
        cells: list[int] = self._s.moves[: self._s.move_count].tolist()
        return cells

    def sensible(self, cells: list[int]) -> list[int]:
        """Those that win at once if any do, or else those that block, even in a lost game."""
        urgency = self._urgency.tolist()
        most = max(urgency)
        return [cell for cell in cells if urgency[cell] == most]

    def value(self, cell: int | None = None) -> int | None:
        """The proven value of one move, or of the position."""
        cells = self.moves if cell is None else [cell]
        at_least, at_most = self._at_least[cells].max(), self._at_most[cells].max()
        if at_least > DECIDED:
            return 1
        if at_most < -DECIDED:
            return -1
        return 0 if at_least == at_most == 0 else None

    def score(self, cell: int) -> int:
        return proven_score(self._s, cell, self._s.guess[cell])

    def plies(self, cell: int) -> int | None:
        """Within how many plies, this move included, a proven win or loss comes."""
        score = abs(self.score(cell))
        return WIN - score if score > DECIDED else None

    def playable(self) -> list[int]:
        """The moves not proven to lose."""
        return [cell for cell in self.moves if self._at_most[cell] >= 0]

    def safe(self) -> list[int]:
        """The moves proven not to lose."""
        return [cell for cell in self.moves if self._at_least[cell] >= 0]

    def best(self, careful: bool = False) -> int:
        """The move to play. If `careful`, never a merely promising one when a safe one is known."""
        value = self.value()
        if value:
            bound = self._at_least if value == 1 else self._at_most
            return max(self.moves, key=lambda cell: (bound[cell], self._urgency[cell]))
        favourite, safe = self.playable()[0], self.safe()
        if safe and (careful or self.score(favourite) < PROMISING):
            return safe[0]
        return favourite
