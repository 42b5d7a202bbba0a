from django.urls import path

from games.api import api
from games.views import history, leaderboard, profile

urlpatterns = [
    path("api/v1/", api.urls),
    path("history/", history.my_games, name="history"),
    path("leaderboard/", leaderboard.standings, name="leaderboard"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("players/<str:name>/games/", profile.rated_games, name="rated_games"),
    path("blocked/", profile.blocked, name="blocked"),
]
