"""A stock of games played by the real rules. The demo deals these out again and again."""

from collections import defaultdict
from random import Random

from games.core.boards import RATED_BOARDS
from games.engine import VARIANTS, Position, Rules, choose_action

# How often each board is played, relative to the others.
POPULARITY = {
    **{Rules(variant=name): 1 for name in VARIANTS},
    **{board.rules: 2 for board in RATED_BOARDS},
    Rules(): 50,
    Rules(9, 5): 8,
}
GAMES_A_BOARD = 12
SLIPS = 0.3  # the share of moves that are made at random


class Stock:
    def __init__(self, random: Random, games: int) -> None:
        self.random = random
        self.depth = min(GAMES_A_BOARD, 1 + games // 200)
        self.shelves: dict[Rules, dict[str, list[Position]]] = {}

    def deal(self, x_expects: float) -> Position:
        """The end of a game, which X is the likelier to have won the higher `x_expects` is."""
        [rules] = self.random.choices(list(POPULARITY), list(POPULARITY.values()))
        if rules not in self.shelves:
            self.shelves[rules] = self._fill(rules)
        shelf = self.shelves[rules]
        odds = {"X": x_expects, "O": 1 - x_expects, "": 0.25}
        [winner] = self.random.choices(list(shelf), [odds[winner] for winner in shelf])
        return self.random.choice(shelf[winner])

    def _fill(self, rules: Rules) -> dict[str, list[Position]]:
        shelf: dict[str, list[Position]] = defaultdict(list)
        for _ in range(self.depth * POPULARITY[rules]):
            position = Position.start(rules)
            while position.outcome is None:
                level = "easy" if self.random.random() < SLIPS else "medium"
                seed = self.random.getrandbits(32)
                position = position.apply(choose_action(position, level, 0.002, seed))
            shelf[position.outcome.winner or ""].append(position)
        return shelf
