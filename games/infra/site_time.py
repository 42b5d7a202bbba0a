"""The time that games run on: the wall clock, less every outage. So no outage costs anyone time."""

import time

from games.infra import write_queue
from games.models import Pulse

# Running processes beat every second, so a longer silence than this was an outage.
OUTAGE = 3.0
# Added to each outage, for browsers to find their way back.
RECONNECTING = 2.0

_pulse = Pulse(last_alive=0)


def now() -> float:
    return time.time() - _pulse.downtime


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
    pulse, _ = rows.get_or_create(pk=1, defaults={"last_alive": time.time()})
    gap = max(0.0, time.time() - pulse.last_alive)
    if gap > OUTAGE:
        pulse.downtime += gap + RECONNECTING
    pulse.last_alive += gap
    pulse.save()
    return pulse
