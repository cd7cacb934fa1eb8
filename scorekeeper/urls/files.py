from django.urls import path

from scorekeeper.views import erasing, exporting, importing

from .prefixes import GAME, GROUP

urlpatterns = [
    path(GAME + "export.json", exporting.game_export, {"kind": "json"}, name="game_export"),
    path(GAME + "export.csv", exporting.game_export, {"kind": "csv"}, name="game_csv"),
    path(GAME + "export.xlsx", exporting.game_export, {"kind": "xlsx"}, name="game_xlsx"),
    path(GAME + "files/", exporting.game_files, name="game_files"),
    path(GROUP + "export.json", exporting.group_export, {"kind": "json"}, name="group_export"),
    path(GROUP + "export.csv", exporting.group_export, {"kind": "csv"}, name="group_csv"),
    path(GROUP + "export.xlsx", exporting.group_export, {"kind": "xlsx"}, name="group_xlsx"),
    path(GROUP + "files/", exporting.group_files, name="files"),
    path(GROUP + "import/", importing.import_games, name="import"),
    path(GROUP + "erase/", erasing.erase, name="erase"),
]
