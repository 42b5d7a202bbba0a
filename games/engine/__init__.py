"""Rules, variants and computer players. Importing this loads neither Django nor Numba."""

from games.engine.errors import IllegalMove, InvalidRules
from games.engine.position import Position
from games.engine.rules import Rules, rating_pool
from games.engine.values import SIDES, Action, Outcome, Side, View, other
from games.engine.variants import VARIANTS
from games.engine.variants.base import Option, Variant

__all__ = [
    "SIDES",
    "VARIANTS",
    "Action",
    "IllegalMove",
    "InvalidRules",
    "Option",
    "Outcome",
    "Position",
    "Rules",
    "Side",
    "Variant",
    "View",
    "other",
    "rating_pool",
]
