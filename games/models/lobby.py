from django.db import models

from accounts.models import User
from games.models.game import Game


class Seek(models.Model):
    """A player waiting for a quick match."""

    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    setup = models.CharField(max_length=200, help_text="Board and clock; equal ones can be paired")
    rating = models.SmallIntegerField()
    since = models.FloatField()
    heard_at = models.FloatField()
    game = models.ForeignKey(Game, models.CASCADE, "+", null=True)

    def __str__(self) -> str:
        return self.setup


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, "+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, "+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"
