"""The time that games run on: the wall clock, less every outage. So no outage costs anyone time."""

import time

from django.conf import settings

from games.infra import write_queue
from games.models import Pulse

# Running processes beat every second. This allows for one that is a little late.
BEAT = 1.5
# A process that has not just started takes only a longer silence for an outage.
OUTAGE = 3.0
OUTAGES_KEPT = 20

_pulse = Pulse(last_alive=0)


def now() -> float:
    return time.time() - _pulse.downtime


def outages() -> list[float]:
    """When the recent ones ended, oldest first. Each began up to BEAT earlier, in site time."""
    ended: list[float] = _pulse.outages
    return ended


async def checked() -> float:
    """The time, for a decision: an outage that nobody has credited yet is credited first."""
    if time.time() - _pulse.last_alive > OUTAGE:
        await beat()
    return now()


async def beat() -> None:
    global _pulse
    _pulse = await write_queue.write(_touch)


@write_queue.writes
def _touch() -> Pulse:
    rows = Pulse.objects.select_for_update()
    pulse, is_new = rows.get_or_create(pk=1, defaults={"last_alive": time.time()})
    gap = max(0.0, time.time() - pulse.last_alive)
    pulse.last_alive += gap
    if not is_new and gap > _longest_silence():
        # Rows may have been written for a beat after the last one, and time must not run backwards.
        pulse.downtime += max(0.0, gap - BEAT)
        pulse.outages = [*pulse.outages, pulse.last_alive - pulse.downtime][-OUTAGES_KEPT:]
    pulse.save()
    return pulse


def _longest_silence() -> float:
    """However quick a restart was, it is an outage, unless another process went on serving."""
    if _pulse.last_alive:
        return OUTAGE
    return BEAT if settings.SEVERAL_PROCESSES else 0
