"""A guess at who stands better, for positions that the search cannot see to the end of.

Unbeatable asks the network where there is one. Hard, and every other board, counts lines.

The score is one side's chance of winning less the other's, and a draw takes what is left. Each
chance is a logistic curve over the evidence in that side's open lines. The numbers were fitted
to the results of 2,400 games that the search played against itself, at five in a row on 9×9.
"""

import math

import numpy as np

from games.engine.search.lines import count_lines
from games.engine.search.native import compiled
from games.engine.search.network import judge
from games.engine.search.scores import DECIDED, SURE
from games.engine.search.workspace import ANYWHERE, Workspace

# Each table has a row for the side that waits, then one for the side to move.
# Lines are indexed by the marks that they miss.
OWN_LINE = np.array(
    [
        [0, 0.55, 0.55, 0.236, 0.109, 0.040, 0.020, 0.010, 0.005, 0.002],
        [0, 0.52, 0.52, 0.180, 0.080, 0.028, 0.014, 0.007, 0.003, 0.002],
    ]
)
RIVAL_LINE = np.array([[0, 0, 0, -0.115], [0, 0, -0.356, -0.102]])  # they hold counter-threats
CROSSING = np.array([2.4e-5, 6.7e-5])
EVEN_CHANCE = np.array([8.9, 7.2])  # the evidence that wins half of its games

SLOPE = 0.01  # added to the curve, so that it still ranks positions where it is flat

# Blocking everything only ever draws. A bold search expects its opponent to slip, keeps its own
# threats in hand for later, and takes its opponent's chances less seriously than its own.
BOLD_HOPE = 1.5
BOLD_THREAT = 0.6
BOLD_RESPECT = 0.5


@compiled
def _chance(s: Workspace, ply: int, side: int, to_move: int) -> int:
    # Games are won where lines cross. Squared, two lines on one cell outweigh two lines apart.
    crossings = 0
    for cell in range(ANYWHERE):
        weight = max(s.weight[ply, side, cell], 0)
        crossings += weight * weight
    evidence = CROSSING[to_move] * crossings
    for missing in range(1, s.longest + 1):
        evidence += OWN_LINE[to_move, missing] * count_lines(s, ply, side, missing)
    for missing in range(2, 4):
        evidence += RIVAL_LINE[to_move, missing] * count_lines(s, ply, 1 - side, missing)
    if s.bold and side == 0:
        evidence += BOLD_HOPE + BOLD_THREAT * count_lines(s, ply, side, 2)

    chance = 1 / (1 + math.exp(EVEN_CHANCE[to_move] - evidence)) + SLOPE * evidence
    return int(SURE * chance * (BOLD_RESPECT if s.bold and side == 1 else 1))


@compiled
def evaluate(s: Workspace, ply: int, side: int) -> int:
    """The score for `side`, which is to move."""
    if s.learned:
        return judge(s, ply)
    score = _chance(s, ply, side, 1) - _chance(s, ply, 1 - side, 0)
    return max(1 - DECIDED, min(score, DECIDED - 1))
