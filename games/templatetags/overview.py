from typing import Any

from django import template

from games.live import presence
from games.records import activity

register = template.Library()


@register.inclusion_tag("admin/overview.html")
def site_overview() -> dict[str, Any]:
    days = activity.games_a_day()
    return {
        "online": len(presence.online()),
        "live": activity.live_game_count(),
        "today": days[-1][1],
        "days": days[::-1],
        "busiest": max(1, *(count for _, count in days)),
    }
