from django.urls import path

from scorekeeper.views import history, stats

from .prefixes import GAME, GROUP

urlpatterns = [
    path(GROUP + "history/", history.history, name="history"),
    path(GROUP + "leaderboard/", stats.leaderboard, name="leaderboard"),
    path(GROUP + "records/", stats.records, name="records"),
    path(GROUP + "players/<id:player_id>/", stats.player, name="player"),
    path(GAME + "details/", history.game_details, name="game_details"),
]
