"""When each user was last here, which keeps an active guest from being cleared.

Telling who is behind a request must not write, so a visit is only noted then, and saved soon after.
"""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from accounts.models import User

unsaved: set[int] = set()


def note(user: User) -> None:
    """Safe on any thread. It leads to one write a day at most."""
    if timezone.now() - user.last_seen > timedelta(days=1):
        unsaved.add(user.pk)


@transaction.atomic(savepoint=False)
def save() -> None:
    visitors = unsaved.copy()
    User.objects.filter(pk__in=visitors).update(last_seen=timezone.now())
    transaction.on_commit(partial(unsaved.difference_update, visitors))
