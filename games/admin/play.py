from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.admin import drawing
from games.admin.filters import OpponentFilter, PoolFilter, StatusFilter, VariantFilter
from games.admin.read_only import ReadOnlyAdmin
from games.core import present
from games.core.boards import Board
from games.core.state import CALLED_OFF
from games.engine import Side
from games.models import Game, played_by
from games.records import statistics, voiding
from tictactoe.refusal import Refusal


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["id", "started", "x", "o", "played_on", "result"]
    list_filter = [StatusFilter, OpponentFilter, VariantFilter, PoolFilter, "voided"]
    ordering = ["-created_at"]
    sortable_by = ()
    search_help_text = _("By a game’s id or link, or a player’s whole name.")
    actions = ["void"]
    fieldsets = [
        (None, {"fields": ["x", "o", "opponent", "played_on", "options", "position", "result"]}),
        (_("Scoring"), {"fields": ["pool", "unrated", "scored", "assisted", "voided"]}),
        (_("Log"), {"fields": ["source", "created_at", "ended_at", "moves"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).select_related("x_player", "o_player")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default any column can be filtered on in the URL, which would give away a seed.
        return lookup in {"status", "opponent", "voided__exact", "variant", "pool"}

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if term := search_term.strip():
            match = Q(pk=term.rstrip("/").rpartition("/")[2].lower())
            if user := User.objects.named(term).first():
                match |= played_by(user)
            queryset = queryset.filter(match)
        return queryset, False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        counted = Game.objects.filter(statistics.COUNTED, pk=context["original"].pk)
        context["voidable"] = self.has_void_permission(request) and counted.exists()
        return super().render_change_form(request, context, *args, **kwargs)

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    @admin.action(description=_("Void selected games"), permissions=["void"])
    def void(self, request: HttpRequest, queryset: QuerySet[Game]) -> HttpResponse | None:
        if "confirmed" not in request.POST:
            context = {"title": _("Void these games?"), "games": queryset, "opts": self.opts}
            context |= self.admin_site.each_context(request)
            return render(request, "admin/games/game/void.html", context)
        for game in queryset:
            try:
                voiding.void_game(game_id=game.pk)
            except Refusal as refusal:
                self.message_user(request, f"{game}: {refusal.message}", "warning")
            else:
                self.log_change(request, game, "Voided.")
                self.message_user(request, gettext("{game} is void.").format(game=game), "success")
        return None

    @admin.display(description=_("Started (UTC)"))
    def started(self, game: Game) -> str:
        return f"{game.created_at:%Y-%m-%d %H:%M}"

    def x(self, game: Game) -> str:
        return _seat(game, "X")

    def o(self, game: Game) -> str:
        return _seat(game, "O")

    @admin.display(description=_("Board"))
    def played_on(self, game: Game) -> str:
        return Board.of(game).title

    @admin.display(description=_("Result"))
    def result(self, game: Game) -> str:
        if not game.ended_at:
            return game.get_status_display()
        level = gettext("Called off") if game.reason in CALLED_OFF else gettext("Draw")
        outcome = gettext("{side} won").format(side=game.winner) if game.winner else level
        result = f"{outcome} ({game.reason})"
        return gettext("{result}, voided").format(result=result) if game.voided else result

    @admin.display(description=_("Position"))
    def position(self, game: Game) -> str:
        return drawing.board_of(game)

    @admin.display(description=_("Moves"))
    def moves(self, game: Game) -> str:
        return drawing.log_of(game)


def _seat(game: Game, side: Side) -> str:
    player = present.player_of(game, side)
    if player is None:
        return "-"
    user = game.player(side)
    name = user.username if user else player["name"]  # a banned player's too
    return name + ("" if player["change"] is None else f" ({player['change']:+})")
