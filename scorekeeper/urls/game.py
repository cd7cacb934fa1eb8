from django.urls import path

from scorekeeper.views import entry, game, groups, installing, manage, new_game, people, roster, sharing

from .prefixes import GAME, GROUP

urlpatterns = [
    path("", groups.home, name="home"),
    path("join/", groups.join, name="join"),
    path("new/", groups.new_group, name="new_group"),
    path("worker.js", installing.worker, name="worker"),
    path("offline/", installing.offline, name="offline"),
    path(GROUP, groups.group, name="group"),
    path(GROUP + "more/", groups.more, name="group_more"),
    path(GROUP + "forget/", groups.forget, name="forget"),
    path(GROUP + "share/", sharing.share_group, name="group_share"),
    path(GROUP + "app.webmanifest", installing.manifest, name="manifest"),
    path(GROUP + "players/", roster.roster, name="roster"),
    path(GROUP + "players/<id:player_id>/edit/", roster.edit, name="edit_player"),
    path(GROUP + "games/new/", new_game.new_game, name="new_game"),
    path(GROUP + "games/start/", new_game.start, name="start_game"),
    path(GAME, game.scoreboard, name="game"),
    path(GAME + "sheet/", game.scoreboard, {"tab": "sheet"}, name="sheet"),
    path(GAME + "display/", game.display, name="display"),
    path(GAME + "hands/<id:hand>/", entry.hand, name="hand"),
    path(GAME + "undo/", entry.undo, name="undo"),
    path(GAME + "redo/", entry.redo, name="redo"),
    path(GAME + "take-back/", entry.take_back, name="take_back"),
    path(GAME + "rematch/", manage.rematch, name="rematch"),
    path(GAME + "more/", manage.more, name="game_more"),
    path(GAME + "log/", manage.log, name="log"),
    path(GAME + "stop/", manage.set_stopped, {"stopped": True}, name="stop"),
    path(GAME + "resume/", manage.set_stopped, {"stopped": False}, name="resume"),
    path(GAME + "delete/", manage.set_deleted, {"deleted": True}, name="delete"),
    path(GAME + "restore/", manage.set_deleted, {"deleted": False}, name="restore"),
    path(GAME + "people/", people.people, name="people"),
    path(GAME + "names/", roster.game_names, name="game_names"),
    path(GAME + "me/", people.me, name="me"),
    path(GAME + "share/", sharing.share_game, name="share"),
]
