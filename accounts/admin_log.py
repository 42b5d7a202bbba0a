"""The admin's recent actions hold a copy of each name, which must go when its user does."""

from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet

from accounts.models import User

NO_NAME = "Deleted player"  # Stored, so not translated, like the log's other words.


def forget(*ids: int) -> None:
    _with_names().filter(object_id__in=[str(pk) for pk in ids]).update(object_repr=NO_NAME)


def forget_all_who_are_gone() -> None:
    """Catches those who were not deleted by name, such as a guest who became an account."""
    named = {int(pk) for pk in _with_names().values_list("object_id", flat=True) if pk}
    if gone := named - User.objects.only("pk").in_bulk(named).keys():
        forget(*gone)


def _with_names() -> QuerySet[LogEntry]:
    entries = LogEntry.objects.filter(
        content_type__app_label="accounts", content_type__model="user"
    )
    return entries.exclude(object_repr=NO_NAME)
