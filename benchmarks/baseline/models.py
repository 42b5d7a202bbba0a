from django.db import models


class Player(models.Model):
    token = models.CharField(max_length=40, unique=True)
    mu = models.FloatField(default=25)
    sigma = models.FloatField(default=25 / 3)
    games = models.IntegerField(default=0)

    def __str__(self) -> str:
        return self.token


class Game(models.Model):
    x = models.ForeignKey(Player, models.CASCADE, related_name="+")
    o = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True)
    size = models.IntegerField()
    board = models.CharField(max_length=81)
    moves = models.JSONField(default=list)
    status = models.CharField(max_length=7, default="waiting")
    winner = models.CharField(max_length=1, blank=True)
    rated = models.BooleanField()

    def __str__(self) -> str:
        return self.board


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE)
    number = models.IntegerField()
    cell = models.IntegerField()

    class Meta:
        unique_together = [("game", "number")]

    def __str__(self) -> str:
        return str(self.cell)
