"""How games follow what happens to accounts."""

from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.dispatch import receiver

from accounts import events
from accounts.models import User
from games.infra import bus
from games.opponents import adaptive, learner
from games.play import departures
from games.records import corrections
from games.records.export import records_of
from games.selectors.learning import opponents_of


@receiver(events.access_revoked)
def recheck_sockets(user: User, **_: Any) -> None:
    transaction.on_commit(partial(async_to_sync(bus.tell_all), "access", user.pk))


@receiver(events.guest_merged)
def adopt_games(guest: User, user: User, **_: Any) -> None:
    corrections.move_records(guest, user)
    departures.adopt_games(guest=guest, user=user)
    learner.adopt_learner(guest=guest, user=user)
    adaptive.adopt_steps(guest=guest, user=user)


@receiver(events.account_deleted)
def release_games(user: User, **_: Any) -> None:
    departures.release_games(user=user)
    corrections.forget_rival(user)


@receiver(events.export_requested)
def export_records(user: User, **_: Any) -> dict[str, Any]:
    return records_of(user) | opponents_of(user)
