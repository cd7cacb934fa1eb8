"""Making every kind of log entry, through the real actions."""

from dataclasses import replace
from datetime import date

from scorekeeper.actions import endings, games, hands, seating
from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.group_changes import undo_group_change
from scorekeeper.actions.past_games import add_past_game, correct_past_game
from scorekeeper.actions.removing_players import delete_player, merge_players
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.actions.seasons import delete_season, save_season
from scorekeeper.actions.taking_back import take_back_import
from scorekeeper.actions.updating import GameUpdate, update_game
from scorekeeper.queries import undo_and_redo
from scorekeeper.rules import PRESETS, STANDARD
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.new_games import past_sheet
from tests.importing.samples import store
from tests.table import correct_hand, play, start
from tests.table import new_request_key as key
from tests.totals.games import MISDEAL, adjust, break_tie, finish

MAY, JUNE = date(2024, 5, 1), date(2024, 6, 2)


def score(group):
    game = play(start(group, ["Alex", "Sam"]), [0, 73])
    correct_hand(game, 1, [0, 37])
    hands.undo(game, key(), undo_and_redo(game)[0].id)
    hands.redo(game, key(), undo_and_redo(game)[1].id)
    play(adjust(game, 1, 2, MISDEAL), [5, 9])
    return game.changes


def end(group):
    game = start(group, ["Alex", "Sam"])
    games.set_rules(game, key(), replace(STANDARD, joker_value=50, saved_as="Lakeside"))
    games.set_hands(game, key(), 9)
    for stopped in (True, False):
        games.set_stopped(game, key(), stopped)
    game = finish(play(game, [0, 5], [5, 0]))
    endings.break_tie(break_tie(game, 2), key(), None, [1, 2], 2)
    endings.play_on(game, key())
    return game.changes


def seat(group):
    game = start(group, ["Alex", "Sam", "Jo", "Lee"])
    seating.leave(game, key(), 4)
    seating.reorder(game, key(), [3, 1, 2])
    seating.set_dealer(game, key(), 1, 2)
    play(seating.leave(play(game, [0, 5, 9]), key(), 2), [0, 4])
    seating.come_back(game, key(), 2, 75)
    seating.set_start(game, key(), 2, 3, 1)
    seating.join(game, key(), "Priya", 40)
    return game.changes


def merge_two_seats(group):
    game = play(start(group, ["Alex", "Jo", "Sammy"]), [0, 5, 9])
    seating.join(seating.leave(game, key(), 3), key(), "Sam")
    merge_players(group.players.get(name="Sammy"), group.players.get(name="Sam"))
    undo_group_change(group.group_changes.latest("pk"))
    return game.changes


def label(group):
    game = add_past_game(group, key(), past_sheet(STANDARD, [("Alex", 1), ("Sam", 2)]), MAY)
    games.set_details(game, key(), "Lake", "Rain", JUNE)
    games.set_details(game, key(), "100% <b>", "", JUNE)
    games.set_details(game, key(), "", "", JUNE)
    for action in (games.set_left_out, games.set_deleted):
        action(game, key(), True)
        action(game, key(), False)
    return game.changes


def correct_totals(group):
    game = add_past_game(group, key(), past_sheet(STANDARD, [("Sam", 305), ("Jo", 200)]), MAY)
    correct_past_game(game, key(), past_sheet(PRESETS["Benny"], [("Sam", 350), ("Lee", 0)]), JUNE)
    correct_past_game(game, key(), past_sheet(PRESETS["Benny"], [("Lee", 0), ("Sam", 350)]), JUNE)
    return game.changes


def update_from_files(group):
    for name in ("Alex", "Sam"):
        get_or_add_player(group, name)
    store(group, "Date,Alex,Sam\n2024-05-01,260,198")
    game = group.games.latest("pk")
    update_game(GameUpdate(game, day=JUNE), key())
    update_game(GameUpdate(game, past_sheet(STANDARD, [("Alex", 261), ("Sam", 198)])), key())
    take_back_import(group.imports.get(), changed_too=True)
    return game.changes


def edit_players(group):
    player = get_or_add_player(group, "Kim")
    edit_player(player, "Kimberly", "Kimmy", True, Chip(player.colour % 8 + 1, "KK"), True)
    player.refresh_from_db()
    edit_player(player, "Kimberly", "", False, unranked=False)
    merge_players(get_or_add_player(group, "Kym"), player)
    delete_player(player)
    return group.group_changes


def edit_a_season(group):
    season = save_season(group, SeasonSpan("Spring", MAY, MAY))
    save_season(group, SeasonSpan("Spring", MAY, JUNE), season.pk)
    delete_season(save_season(group, SeasonSpan("Summer", JUNE, JUNE), season.pk))
    return group.group_changes


def edit_a_rule_set(group):
    save_rules(group, replace(STANDARD, joker_value=30, saved_as="Cabin"))
    saved = group.saved_rules.get(name="Cabin")
    for jokers, name in [(40, "Cabin"), (40, "Hut"), (45, "Barn")]:
        save_rules(group, replace(STANDARD, joker_value=jokers, saved_as=name), saved)
    delete_rules(saved)
    return group.group_changes


STORIES = (
    *(score, end, seat, merge_two_seats, label, correct_totals, update_from_files),
    *(edit_players, edit_a_season, edit_a_rule_set),
)
