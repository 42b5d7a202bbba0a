from django.db import models
from django.utils.translation import pgettext_lazy

from games import engine


class Opponent(models.TextChoices):
    """Whom a game is against. Every other list of opponents is made from this one."""

    FRIEND = "friend", pgettext_lazy("opponent", "Online")
    LOCAL = "local", pgettext_lazy("opponent", "Same device")
    EASY = "easy", pgettext_lazy("opponent", "Easy")
    MEDIUM = "medium", pgettext_lazy("opponent", "Medium")
    HARD = "hard", pgettext_lazy("opponent", "Hard")
    UNBEATABLE = "unbeatable", pgettext_lazy("opponent", "Unbeatable")
    LEARNER = "learner", pgettext_lazy("opponent", "Learner")
    ADAPTIVE = "adaptive", pgettext_lazy("opponent", "Adaptive")


PEOPLE = (Opponent.FRIEND, Opponent.LOCAL)
COMPUTERS = tuple(opponent for opponent in Opponent if opponent not in PEOPLE)
LEVELS = tuple(map(Opponent, engine.LEVELS))
