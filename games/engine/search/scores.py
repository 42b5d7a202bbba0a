"""The scales of scores and of depth.

A score is for the side to move. A win `n` plies from the root scores WIN - n, so a sooner win is
better and so is a later loss. A score beyond DECIDED is always a proof, never a guess.
"""

WIN = 30_000
DECIDED = WIN - 200
SURE = 4_000  # the guess for a game that looks certain to be won
UNKNOWN = WIN + 1  # not a score: the position has to be searched

PLY = 4  # depth is counted in quarters of a ply, so that a move can cost less than a whole one
ENDLESS = 4_000  # the depth of a search that only the end of the game stops
