"""The scale of scores, always for the side to move.

A win `n` plies from the root scores WIN - n, so a sooner win is better and so is a later loss.
Scores beyond DECIDED come only from play to the end of the game, never from a guess.
"""

WIN = 10_000
DECIDED = WIN - 200
