"""Every way to play, by name, in the order that the site lists them."""

from games.engine.variants.base import Variant
from games.engine.variants.classic import Classic

VARIANTS: dict[str, Variant] = {variant.name: variant for variant in (Classic(),)}
