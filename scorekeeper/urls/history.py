from django.urls import path

from scorekeeper.views import history, past_games, seasons, stats

from .prefixes import GAME, GROUP

urlpatterns = [
    path(GROUP + "history/", history.history, name="history"),
    path(GROUP + "leaderboard/", stats.leaderboard, name="leaderboard"),
    path(GROUP + "records/", stats.records, name="records"),
    path(GROUP + "players/<id:player_id>/", stats.player, name="player"),
    path(GROUP + "seasons/", seasons.seasons, name="seasons"),
    path(GROUP + "seasons/new/", seasons.edit, name="new_season"),
    path(GROUP + "seasons/<id:season_id>/", seasons.edit, name="edit_season"),
    path(GROUP + "seasons/<id:season_id>/delete/", seasons.delete, name="delete_season"),
    path(GROUP + "games/past/", past_games.add, name="add_past_game"),
    path(GAME + "result/", past_games.result, name="past_game"),
    path(GAME + "totals/", past_games.correct, name="correct_past_game"),
    path(GAME + "details/", history.game_details, name="game_details"),
    path(GAME + "leave-out/", history.leave_out, {"left_out": True}, name="leave_out"),
    path(GAME + "count-again/", history.leave_out, {"left_out": False}, name="count_again"),
]
