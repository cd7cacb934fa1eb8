from django.urls import path

from scorekeeper.views import erasing, exporting, importing

from .prefixes import GAME, GROUP

urlpatterns = [
    path(GAME + "export.json", exporting.game_export, name="game_export"),
    path(GAME + "files/", exporting.game_files, name="game_files"),
    path(GROUP + "files/", exporting.group_files, name="files"),
    path(GROUP + "import/", importing.import_games, name="import"),
    path(GROUP + "erase/", erasing.erase, name="erase"),
]
