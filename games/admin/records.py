from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.admin.read_only import ReadOnlyAdmin
from games.models import Score


@admin.register(Score)
class ScoreAdmin(ReadOnlyAdmin):
    list_display = ["user", "pool", "points", "wins", "draws", "losses"]
    list_filter = ["pool"]
    list_select_related = ["user"]
    ordering = ["pool", "-standing", "pk"]
    sortable_by = ()
    fields = ["user", "pool", "points", "sigma", "wins", "draws", "losses"]
    search_help_text = _("By a player’s whole name. To correct a score, void the game behind it.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Score], search_term: str
    ) -> tuple[QuerySet[Score], bool]:
        if search_term.strip():
            queryset = queryset.filter(user=User.objects.named(search_term).first())
        return queryset, False

    @admin.display(description=_("Rating or points"))
    def points(self, score: Score) -> str:
        return (
            gettext("{rating} (provisional)").format(rating=score.rating)
            if score.provisional
            else str(score.rating)
        )
