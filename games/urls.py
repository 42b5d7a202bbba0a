from django.urls import path

from games.api import api
from games.views import analysis, lobby, opponents, play, records, rules

urlpatterns = [
    path("", play.home, name="home"),
    path("rules/", rules.rules, name="rules"),
    path("games/<str:game_id>/", play.game, name="game"),
    path("games/<str:game_id>/qr.svg", play.qr_code, name="qr_code"),
    path("lobby/", lobby.lobby, name="lobby"),
    path("join/", lobby.join_code, name="join_code"),
    path("api/v1/", api.urls),
    path("history/", records.my_games, name="history"),
    path("leaderboard/", records.standings, name="leaderboard"),
    path("players/<str:name>/", records.profile, name="profile"),
    path("players/<str:name>/games/", records.rated_games, name="rated_games"),
    path("blocked/", lobby.blocked, name="blocked"),
    path("learn/", analysis.learn, name="learn"),
    path("learn/learner/", opponents.learner, name="learner"),
    path("games/<str:game_id>/review/", analysis.review, name="review"),
]
