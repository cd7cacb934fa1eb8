"""The scorekeeper's addresses, by feature."""

from django.urls import path, register_converter

from .converters import GameConverter, IdConverter, KeyConverter
from .views import (
    changes,
    erasing,
    events,
    exporting,
    history,
    home,
    house_rules,
    importing,
    languages,
    past_games,
    sharing,
)
from .views.app import commands, installing, screens
from .views.game import deleting, endings, plain, seating
from .views.group import new_game, roster
from .views.group import pages as group
from .views.guide import pages as guide
from .views.guide.context import for_anyone, in_game, in_group
from .views.stats import pages as stats
from .views.stats import seasons
from .views.tables import display, rounds

register_converter(GameConverter, "game")
register_converter(KeyConverter, "key")
register_converter(IdConverter, "id")

GROUP = "g/<key:key>/"
GAME = GROUP + "games/<game:game_id>/"

urlpatterns = [
    # Home
    path("", home.home, name="home"),
    path("join/", home.join, name="join"),
    path("new/", home.new_group, name="new_group"),
    # The table app
    path(GROUP, screens.group_screen, name="group"),
    path(GROUP + "games/new/", screens.new_game_screen, name="new_game"),
    path(GAME, screens.game_screen, name="game"),
    path(GAME + "sheet/", screens.game_screen, name="sheet"),
    path(GAME + "more/", screens.game_screen, name="game_more"),
    path(GAME + "me/", screens.game_screen, name="me"),
    path(GAME + "seats/<id:seat>/", screens.game_screen, name="player_card"),
    path(GROUP + "players/<id:player_id>/rivals/", screens.head_to_head, name="head_to_head"),
    path(GROUP + "commands/", commands.command, name="command"),
    path(GROUP + "app.webmanifest", installing.manifest, name="manifest"),
    path("app/", screens.empty_shell, name="shell"),
    path("language/", languages.choose_language, name="choose_language"),
    path("language/<slug:language>.js", languages.catalogue, name="catalogue"),
    path("worker.js", installing.worker, name="worker"),
    path("offline/", installing.offline, name="offline"),
    # Game
    path(GAME + "events/", events.game_events, name="game_events"),
    path(GAME + "plain/", plain.plain_game, name="plain_game"),
    path(GAME + "plain/<id:hand>/", plain.hand, name="hand"),
    path(GAME + "plain/rematch/", plain.rematch, name="rematch"),
    path(GAME + "plain/resume/", endings.set_paused, {"paused": False}, name="resume"),
    path(GAME + "plain/pause/", endings.set_paused, {"paused": True}, name="pause"),
    path(GAME + "plain/finish/", endings.finish, name="finish"),
    path(GAME + "plain/tie-break/", endings.break_tie, name="tie_break"),
    path(GAME + "delete/", deleting.set_deleted, {"deleted": True}, name="delete"),
    path(GAME + "restore/", deleting.set_deleted, {"deleted": False}, name="restore"),
    path(GAME + "people/", seating.seating, name="people"),
    # Group
    path(GROUP + "events/", events.group_events, name="group_events"),
    path(GROUP + "more/", group.more, name="group_more"),
    path(GROUP + "forget/", group.forget, name="forget"),
    path(GROUP + "players/", roster.roster, name="roster"),
    path(GROUP + "players/<id:player_id>/edit/", roster.edit, name="edit_player"),
    path(GROUP + "plain/", new_game.plain_group, name="plain_group"),
    path(GROUP + "games/new/rules/", new_game.own_rules, name="own_rules"),
    # Sharing
    path(GROUP + "share/", sharing.share_group, name="group_share"),
    path(GAME + "share/", sharing.share_game, name="share"),
    path(GAME + "qr.svg", sharing.game_qr_code, name="game_qr_code"),
    # Tables
    path(GAME + "display/", display.game_display, name="display"),
    path(GROUP + "display/", display.group_display, name="group_display"),
    path(GROUP + "tables/new/", rounds.split_into_tables, name="split"),
    path(GROUP + "tables/next/", rounds.next_round, name="next_round"),
    # House rules
    path(GROUP + "house-rules/", house_rules.rule_sets, name="rule_sets"),
    path(GROUP + "house-rules/new/", house_rules.edit_rule_set, name="new_rule_set"),
    path(GROUP + "house-rules/<id:set_id>/", house_rules.edit_rule_set, name="rule_set"),
    path(GROUP + "house-rules/<id:set_id>/delete/", house_rules.delete_rule_set, name="delete_rule_set"),
    path(GAME + "house-rules/", house_rules.game_rules, name="game_rules"),
    # Guide
    path("rules/", for_anyone(guide.how_to_play), name="guide"),
    path("rules/practice/", for_anyone(guide.practice), name="practice"),
    path("rules/wilds/", for_anyone(guide.wilds), name="wilds"),
    path("rules/counter/", for_anyone(guide.counter), name="counter"),
    path("rules/meld/", for_anyone(guide.meld), name="meld"),
    path(GROUP + "rules/", in_group(guide.how_to_play), name="group_guide"),
    path(GROUP + "rules/practice/", in_group(guide.practice), name="group_practice"),
    path(GROUP + "rules/wilds/", in_group(guide.wilds), name="group_wilds"),
    path(GROUP + "rules/counter/", in_group(guide.counter), name="group_counter"),
    path(GROUP + "rules/meld/", in_group(guide.meld), name="group_meld"),
    path(GAME + "rules/", in_game(guide.how_to_play), name="game_guide"),
    path(GAME + "rules/practice/", in_game(guide.practice), name="game_practice"),
    path(GAME + "rules/wilds/", in_game(guide.wilds), name="game_wilds"),
    path(GAME + "rules/counter/", in_game(guide.counter, in_app=True), name="game_counter"),
    path(GAME + "rules/meld/", in_game(guide.meld), name="game_meld"),
    # History
    path(GROUP + "history/", history.history, name="history"),
    path(GAME + "details/", history.game_details, name="game_details"),
    path(GAME + "leave-out/", history.leave_out, {"left_out": True}, name="leave_out"),
    path(GAME + "count-again/", history.leave_out, {"left_out": False}, name="count_again"),
    # Changes
    path(GAME + "log/", changes.log, name="log"),
    path(GAME + "log/step/", changes.step, name="step"),
    path(GROUP + "changes/", changes.recent, name="changes"),
    path(GROUP + "changes/undo/", changes.undo_in_group, name="undo_in_group"),
    path(GROUP + "changes/waiting/", changes.settle_proposal, name="settle_proposal"),
    # Past games
    path(GROUP + "games/past/", past_games.add, name="add_past_game"),
    path(GAME + "result/", past_games.result, name="past_game"),
    path(GAME + "totals/", past_games.correct, name="correct_past_game"),
    # Stats
    path(GROUP + "leaderboard/", stats.leaderboard, name="leaderboard"),
    path(GROUP + "records/", stats.records, name="records"),
    path(GROUP + "players/<id:player_id>/", stats.player, name="player"),
    path(GROUP + "seasons/", seasons.seasons, name="seasons"),
    path(GROUP + "seasons/new/", seasons.edit, name="new_season"),
    path(GROUP + "seasons/<id:season_id>/", seasons.edit, name="edit_season"),
    path(GROUP + "seasons/<id:season_id>/delete/", seasons.delete, name="delete_season"),
    # Exporting
    path(GROUP + "files/", exporting.group_files, name="files"),
    path(GROUP + "export.json", exporting.group_export, {"kind": "json"}, name="group_export"),
    path(GROUP + "export.csv", exporting.group_export, {"kind": "csv"}, name="group_csv"),
    path(GROUP + "export.xlsx", exporting.group_export, {"kind": "xlsx"}, name="group_xlsx"),
    path(GAME + "files/", exporting.game_files, name="game_files"),
    path(GAME + "export.json", exporting.game_export, {"kind": "json"}, name="game_export"),
    path(GAME + "export.csv", exporting.game_export, {"kind": "csv"}, name="game_csv"),
    path(GAME + "export.xlsx", exporting.game_export, {"kind": "xlsx"}, name="game_xlsx"),
    # Importing and erasing
    path(GROUP + "import/", importing.import_games, name="import"),
    path(GROUP + "imports/<id:import_id>/", importing.take_back, name="take_back_import"),
    path(GROUP + "erase/", erasing.erase, name="erase"),
]
