from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.utils import timezone

from accounts import admin_log, services, visits
from accounts.models import User

GUEST_IDLE_TIME = timedelta(days=30)


def clear_expired() -> None:
    """Removes expired logins and idle guests. Several processes may run it at once."""
    visits.save()
    SessionStore.clear_expired()
    admin_log.forget_all_who_are_gone()
    idle = User.objects.filter(is_guest=True, last_seen__lt=timezone.now() - GUEST_IDLE_TIME)
    for pk in list(idle.values_list("pk", flat=True)):
        # A transaction for each guest, so that moves never wait behind a long one.
        with transaction.atomic():
            if guest := idle.select_for_update().filter(pk=pk).first():
                services.delete_user(user=guest)
