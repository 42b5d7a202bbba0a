from typing import Any

from django.http import HttpRequest

from accounts.paging import ShortCountAdmin


class ReadOnlyAdmin(ShortCountAdmin):
    """Games and scores follow from play, so an edit by hand would only put them at odds."""

    search_fields = ["pk"]  # shows the search box; each admin does its own, indexed search

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # The admin also asks this of each row that would go with a user who is being deleted.
        page = request.resolver_match.url_name if request.resolver_match else None
        return bool(page and page.startswith("accounts_user_"))
