"""Adding a group that uses every kind of row, and printing what is stored. It runs inside an install."""

import json
from dataclasses import replace
from datetime import date

from scorekeeper.actions import (
    games,
    groups,
    hands,
    removing_players,
    roster,
    saved_rules,
    seasons,
    seating,
    starting,
)
from scorekeeper.actions.past_games import add_past_game
from scorekeeper.log.entries import hand_saved
from scorekeeper.models import Game, Group
from scorekeeper.queries import owner_key, sheet_of, undo_and_redo
from scorekeeper.rules import PRESETS
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.sheet import SheetScore
from tests import table
from tests.importing.samples import store
from tests.totals.games import MISDEAL, TEN_OFF, adjust, break_tie, finish


def add(name, is_home=False):
    group = groups.create_group(name, is_home=is_home).group
    groups.replace_link(group, owner_key(group))
    saved_rules.save_rules(group, replace(PRESETS["Five Crowns"], joker_value=25, saved_as="Cheap jokers"))
    finished = table.play_through(table.start(group, ["Alex", "Sam", "Émile"]))
    games.set_details(
        finished, table.new_request_key(), "Boxing Day", "Sam blames the jokers.", date(2025, 12, 26)
    )
    games.set_left_out(finished, table.new_request_key(), True)
    _propose_a_correction(finished)
    seasons.save_season(group, SeasonSpan("Winter", date(2025, 12, 1), date(2026, 2, 28)))
    seasons.delete_season(seasons.save_season(group, SeasonSpan("May", date(2025, 5, 1), date(2025, 5, 31))))
    saved_rules.save_rules(group, replace(PRESETS["Kings"], joker_value=50, saved_as="Dear jokers"))
    saved_rules.delete_rules(group.saved_rules.get(name="Dear jokers"))
    removing_players.merge_players(
        roster.get_or_add_player(group, "Sammy"), roster.get_or_add_player(group, "Sam")
    )
    roster.remember_matches(group, {"grandad": "Alex"})
    add_past_game(
        group,
        table.new_request_key(),
        past_sheet(PRESETS["Kings"], [("Alex", 214), ("Sam", 305)]),
        date(2019, 5, 4),
    )
    store(group, "Date,Alex,Sam\n2019-06-01,260,198")
    games.set_deleted(table.play(table.start(group), [0, 5, 12, 30]), table.new_request_key(), True)
    cousin = table.play(table.start(group, rules=group.saved_rules.get().house_rules), [0, 0, 25, 9])
    table.play(seating.leave(cousin, table.new_request_key(), 2), [4, 0, 0])
    seating.come_back(cousin, table.new_request_key(), 2)
    games.set_stopped(games.set_hands(cousin, table.new_request_key(), 9), table.new_request_key(), True)
    tied = table.play(table.start(group, ["Alex", "Sam"], TEN_OFF), [0, 5], [30, 0])
    break_tie(finish(adjust(tied, 1, 2, MISDEAL)), 2)
    rematch = table.play(starting.rematch(finished, table.new_request_key()), [0, 7, 22], [15, 0, 9])
    seating.join(rematch, table.new_request_key(), "Priya")
    hands.undo(rematch, table.new_request_key(), undo_and_redo(rematch)[0].id)


def _propose_a_correction(game):
    sheet = sheet_of(game)
    entry = hand_saved(sheet, replace(sheet, scores={**sheet.scores, (1, 2): SheetScore(5)}), 1)
    game.proposals.create(request_key="late", entry=entry, hand=1, scores={"2": [5, "", 0]})


def redo_the_late_arrival(name):
    game = Game.objects.exclude(rematch_of=None).get(group__name=name)
    hands.redo(game, table.new_request_key(), undo_and_redo(game)[1].id)
    print(json.dumps([[seat.player.name, seat.player.group.name] for seat in game.seats.order_by("number")]))


def show():
    """Print every column of every row as JSON, by group, with ids replaced by what they point at."""
    print(json.dumps({group.name: _contents(group) for group in Group.objects.all()}, default=str))


def _contents(group):
    names = dict(group.players.values_list("pk", "name"))
    games = [
        {
            **_columns(game),
            "rematch_of": game.rematch_of and game.rematch_of.uid,
            "seats": _rows(game.seats, "player__name"),
            "hands": _rows(game.hands, "dealer__number"),
            "scores": [_rows(hand.scores, "seat__number") for hand in game.hands.order_by("number")],
            "proposals": _rows(game.proposals),
            "log": [_with_names(change, names) for change in _rows(game.changes)],
        }
        for game in group.games.order_by("pk")
    ]
    links, players = _rows(group.links, "game__uid"), _rows(group.players)
    former = _rows(group.former_players, "merged_into__name")
    return {
        **_columns(group),
        "former_players": former,
        "group_changes": _rows(group.group_changes),
        "is_home": None,
        "links": links,
        "players": players,
        "saved_rules": _rows(group.saved_rules),
        "seasons": _rows(group.seasons),
        "name_matches": _rows(group.name_matches, "player__name"),
        "imports": [
            {**_columns(each), "entries": _rows(each.entries, "game__uid")}
            for each in group.imports.order_by("pk")
        ],
        "games": games,
    }


def _plain_fields(model):
    return [field.name for field in model._meta.fields if not (field.primary_key or field.is_relation)]


def _columns(row):
    return {name: getattr(row, name) for name in _plain_fields(type(row))}


def _rows(manager, *more):
    return list(manager.order_by("pk").values(*_plain_fields(manager.model), *more))


def _with_names(change, names):
    for seat in (*change["before"].get("seats", []), *change["after"].get("seats", [])):
        seat["player_id"] = names[seat["player_id"]]
    return change
