from games.engine.variants.base import RatedBoard, Variant


class Classic(Variant):
    rated_boards = {
        (3, 3): RatedBoard("3x3", 1),
        (5, 4): RatedBoard("large", 2),
        (6, 5): RatedBoard("large", 2),
        (7, 5): RatedBoard("large", 3),
        (8, 6): RatedBoard("large", 3),
        (9, 6): RatedBoard("large", 3),
        (9, 5): RatedBoard("large", 4),
    }
