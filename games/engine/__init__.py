"""Rules, variants and computer players. Importing this loads neither Django nor Numba."""

from games.engine.analysis import Analysis, Verdict, analyse
from games.engine.errors import IllegalMove, InvalidRules
from games.engine.levels import LEVELS, choose_action, choose_move
from games.engine.position import Position
from games.engine.promises import promise
from games.engine.rules import Rules, rating_pool
from games.engine.text import Text
from games.engine.values import SIDES, Action, Outcome, Side, View, other
from games.engine.variants import VARIANTS
from games.engine.variants.base import Option, Variant

__all__ = [
    "LEVELS",
    "SIDES",
    "VARIANTS",
    "Action",
    "Analysis",
    "IllegalMove",
    "InvalidRules",
    "Option",
    "Outcome",
    "Position",
    "Rules",
    "Side",
    "Text",
    "Variant",
    "Verdict",
    "View",
    "analyse",
    "choose_action",
    "choose_move",
    "other",
    "promise",
    "rating_pool",
]
