"""Pairing: a defence that needs no search.

Suppose that some empty cells are put in pairs, so that each of the attacker's open lines holds a
whole pair. The defender answers either cell of a pair with the other, and no line is completed.

The pairs are found by an auction. A line without one takes the two cells that suit it best, even
from other pairs, whose lines must then bid again. A cell gets dearer each time it is taken, which
drives lines that have a choice away from the crowded centre. This can miss a pairing that exists,
but one that it finds is a proof.
"""

from games.engine.search.cells import count, count_bits, first, lowest_bit, without
from games.engine.search.lines import gaps
from games.engine.search.native import inlined
from games.engine.search.workspace import CELLS, NO_CELL, Workspace

BIDS_PER_LINE = 4  # then the auction gives up
LINE_WORTH = 4  # against a price that rises by 1


@inlined
def _best_pair(s: Workspace, ply: int, attacker: int, line: int) -> tuple[int, int]:
    """The two cells of `line` that serve the most lines for the least price and upset."""
    best, pair = -(1 << 30), (NO_CELL, NO_CELL)
    cells = gaps(s, ply, attacker, line)
    while count(cells):
        a = first(cells)
        cells = others = without(cells, a)
        while count(others):
            b = first(others)
            others = without(others, b)
            if s.partner[a] == b:
                return a, b
            gain = -int(s.partner[a] != NO_CELL) - int(s.partner[b] != NO_CELL)
            for word in range(s.words):
                lines = s.through[attacker, a, word] & s.through[attacker, b, word]
                gain += count_bits(lines & s.unpaired[word])
            worth = LINE_WORTH * gain - s.price[a] - s.price[b]
            if worth > best:
                best, pair = worth, (a, b)
    return pair


@inlined
def _join(s: Workspace, attacker: int, a: int, b: int) -> None:
    """Pair two cells. Any pair that either was in is broken, and its lines are unpaired again."""
    for cell in a, b:
        partner = s.partner[cell]
        for word in range(s.words):
            s.unpaired[word] |= s.served[cell, word]
            s.served[cell, word] = s.served[partner, word] = 0
        s.partner[partner] = NO_CELL
        s.price[cell] += 1
    s.partner[a], s.partner[b] = b, a
    for word in range(s.words):
        lines = s.through[attacker, a, word] & s.through[attacker, b, word] & s.unpaired[word]
        s.unpaired[word] ^= lines
        s.served[a, word] = s.served[b, word] = lines


@inlined
def can_pair(s: Workspace, ply: int, attacker: int) -> bool:
    """True is a proof that `attacker`, who must not have a win in one, can never win."""
    for cell in range(CELLS):
        s.partner[cell], s.price[cell] = NO_CELL, 0
        for word in range(s.words):
            s.served[cell, word] = 0
    bids = 1
    for word in range(s.words):
        s.unpaired[word] = 0
        for missing in range(2, s.longest + 1):
            s.unpaired[word] |= s.open[ply, attacker, missing, word]
        bids += BIDS_PER_LINE * count_bits(s.unpaired[word])

    for _ in range(bids):
        word = s.words - 1
        while word >= 0 and s.unpaired[word] == 0:
            word -= 1
        if word < 0:
            return True
        s.nodes += 1  # a bid takes about as long as a position
        a, b = _best_pair(s, ply, attacker, 64 * word + lowest_bit(s.unpaired[word]))
        _join(s, attacker, a, b)
    return False
