from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from games.admin.records import RecordAdmin
from games.models import Score


@admin.register(Score)
class ScoreAdmin(RecordAdmin):
    list_display = ["user", "pool", "points", "wins", "draws", "losses"]
    list_filter = ["pool"]
    list_select_related = ["user"]
    ordering = ["pool", "-standing", "pk"]
    sortable_by = ()
    fields = ["user", "pool", "points", "sigma", "wins", "draws", "losses"]
    search_help_text = "By a player’s whole name. To correct a score, void the game behind it."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Score], search_term: str
    ) -> tuple[QuerySet[Score], bool]:
        if search_term.strip():
            queryset = queryset.filter(user=User.objects.named(search_term).first())
        return queryset, False

    @admin.display(description="Rating or points")
    def points(self, score: Score) -> str:
        return f"{score.rating} (provisional)" if score.provisional else str(score.rating)
