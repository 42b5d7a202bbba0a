"""Every way to play, by name, in the order that the site lists them."""

from games.engine.variants.base import Variant
from games.engine.variants.blind import Blind
from games.engine.variants.cheater import Cheater
from games.engine.variants.classic import Classic
from games.engine.variants.clock import Clock
from games.engine.variants.decay import Decay
from games.engine.variants.portal import Portal
from games.engine.variants.sabotage import Sabotage
from games.engine.variants.ultimate import Ultimate
from games.engine.variants.unfair import Unfair

VARIANTS: dict[str, Variant] = {
    kind.name: kind()
    for kind in (Classic, Ultimate, Clock, Decay, Blind, Portal, Unfair, Sabotage, Cheater)
}
