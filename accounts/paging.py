"""Paging for admin lists that stays quick however large the table is."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGES_AHEAD = 10


class AtLeast(int):
    """A count that was cut short, and says so wherever the admin prints it."""

    def __str__(self) -> str:
        return f"{int(self)}+"


class ShortPaginator(Paginator):  # type: ignore[type-arg]
    def __init__(self, rows: QuerySet[Any], per_page: int, page: int) -> None:
        super().__init__(rows, per_page)
        self.rows, self.most = rows, (page + PAGES_AHEAD) * per_page

    @cached_property
    def keys(self) -> list[Any]:
        return list(self.rows.values_list("pk", flat=True)[: self.most + 1])

    @cached_property
    def count(self) -> int:
        return AtLeast(self.most) if len(self.keys) > self.most else len(self.keys)


class ShortChangeList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        if isinstance(self.paginator, ShortPaginator) and not self.multi_page:
            # Finding so few rows may have taken a scan of the whole table. One is enough.
            found = self.root_queryset.filter(pk__in=self.paginator.keys)
            ordered = found.order_by(*self.get_ordering(request, found))
            self.result_list = self.apply_select_related(ordered)


class ShortCountAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Counts only a few pages past the one on show, as a full count reads every row."""

    list_per_page = 20
    list_max_show_all = 100
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_changelist(self, request: HttpRequest, **_: Any) -> type[ChangeList]:
        return ShortChangeList

    def get_paginator(
        self, request: HttpRequest, queryset: QuerySet[Any], per_page: int, *_: Any, **__: Any
    ) -> ShortPaginator:
        page = request.GET.get(PAGE_VAR, "")
        return ShortPaginator(queryset, per_page, int(page[:9]) if page.isdecimal() else 1)
