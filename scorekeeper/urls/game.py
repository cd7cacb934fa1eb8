from django.urls import path

from scorekeeper.views import pending

from .prefixes import GAME, GROUP

urlpatterns = [
    path("", pending.home, name="home"),
    path(GROUP, pending.page, name="group"),
    path(GROUP + "more/", pending.page, name="group_more"),
    path(GROUP + "players/", pending.page, name="roster"),
    path(GROUP + "games/new/", pending.page, name="new_game"),
    path(GAME, pending.page, name="game"),
    path(GAME + "sheet/", pending.page, name="sheet"),
    path(GAME + "share/", pending.page, name="share"),
    path(GAME + "more/", pending.page, name="game_more"),
    path(GAME + "restore/", pending.page, name="restore"),
]
