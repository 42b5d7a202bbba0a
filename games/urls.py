from django.urls import path

from games.api import api
from games.views import analysis, game, history, home, leaderboard, lobby, profile

urlpatterns = [
    path("", home.home, name="home"),
    path("rules/", home.rules, name="rules"),
    path("games/<str:game_id>/", game.game, name="game"),
    path("games/<str:game_id>/qr.svg", game.qr_code, name="qr_code"),
    path("lobby/", lobby.lobby, name="lobby"),
    path("join/", lobby.join_code, name="join_code"),
    path("api/v1/", api.urls),
    path("history/", history.my_games, name="history"),
    path("leaderboard/", leaderboard.standings, name="leaderboard"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("players/<str:name>/games/", profile.rated_games, name="rated_games"),
    path("blocked/", profile.blocked, name="blocked"),
    path("learn/", analysis.learn, name="learn"),
    path("learn/learner/", analysis.learner, name="learner"),
    path("games/<str:game_id>/review/", analysis.review, name="review"),
]
