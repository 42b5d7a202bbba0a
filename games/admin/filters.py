"""Filters for the list of games. Django's own would read every game to find their choices."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.db.models.lookups import Exact
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.wording import translated_lazy
from games.engine import VARIANTS
from games.models import Game, Opponent, Pool, Status


class Filter(admin.SimpleListFilter):
    parameter_name: str
    values: list[tuple[str, Any]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return self.values

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() is None:
            return queryset
        if self.value() not in dict(self.values):
            return queryset.none()
        return self.narrow(queryset)

    def narrow(self, games: QuerySet[Game]) -> QuerySet[Game]:
        return games.filter(Exact(Lower(self.parameter_name), self.value()))  # as it is indexed


class OpponentFilter(Filter):
    title, parameter_name = _("opponent"), "opponent"
    values = list(Opponent.choices)


class VariantFilter(Filter):
    title, parameter_name = _("variant"), "variant"
    values = [(name, translated_lazy(variant.title)) for name, variant in VARIANTS.items()]


class PoolFilter(Filter):
    title, parameter_name = _("rating"), "pool"
    values = [(pool, label) for pool, label in Pool.choices if pool != Pool.LADDER]


class StatusFilter(Filter):
    title, parameter_name = _("status"), "status"
    values = list(Status.choices)

    def narrow(self, games: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() == Status.OVER:
            # Nearly every game is. Asked for by name, SQLite would fetch them all and sort them.
            return games.exclude(status__in=[Status.WAITING, Status.PLAYING])
        return games.filter(status=self.value())
