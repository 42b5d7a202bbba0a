from games.engine.variants.base import Variant


class Classic(Variant):
    rating_pools = {
        (3, 3): "3x3",
        **dict.fromkeys([(5, 4), (6, 5), (7, 5), (8, 6), (9, 5), (9, 6)], "large"),
    }
