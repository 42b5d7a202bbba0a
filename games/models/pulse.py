from django.db import models


class Pulse(models.Model):
    """The one row that running processes touch, so that an outage can be measured afterwards."""

    last_alive = models.FloatField()
    downtime = models.FloatField(default=0)
    outages = models.JSONField(default=list, help_text="When recent ones ended, in site time")

    def __str__(self) -> str:
        return f"alive at {self.last_alive}"
