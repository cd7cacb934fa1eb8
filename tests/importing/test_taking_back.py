"""An import is stored whole or not at all, can be taken back, and can be mended by importing again."""

from datetime import date

import pytest
from django.db import DatabaseError

from scorekeeper.actions import importing
from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_deleted, set_details
from scorekeeper.actions.group_changes import undo_group_change
from scorekeeper.actions.removing_players import merge_players
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.taking_back import changed_since, take_back_import
from scorekeeper.importing import plan
from scorekeeper.importing.memory import memory_of
from scorekeeper.models import Group
from scorekeeper.queries import sheet_of, undeleted_games
from scorekeeper.rules.refusals import Refused
from tests import table
from tests.exporting.test_round_trip import download
from tests.old_group import game_facts
from tests.stats.games import add_season

from .samples import HANDS, NAMES, TOTALS, read, sheet_rows, side_by_side, store, topics_of, with_edits

SHEET = [["2020-02-29"], *sheet_rows()]
MENDED = [["2020-03-01"], *with_edits(sheet_rows(), B2=38)]
OTHER = [["2020-05-05"], *sheet_rows(hands=HANDS[::-1])]
RESULTS = [
    ["Date", "Al", "Jo", "Di", "Mins"],
    ["2020-01-14", 214, 305, 177, 95],
    ["2020-01-21", 260, 198, 341, 80],
]


def totals(group):
    return [table.totals(game) for game in undeleted_games(group).reverse()]


def test_added_games_are_deleted_and_can_be_restored(group):
    get_or_add_player(group, "Sam")
    source = store(group, SHEET).stored()
    assert (take_back_import(source), take_back_import(source), totals(group)) == ([], [], [])
    assert [player.name for player in group.players.filter(hidden=False)] == ["Sam"]
    set_deleted(group.games.get(), table.new_request_key(), False)
    assert totals(group) == [dict(zip(NAMES, TOTALS, strict=True))]


@pytest.mark.parametrize(
    ("stored", "choices"),
    [
        (SHEET, {}),
        (SHEET[:6], {}),
        ([["Date", *NAMES], ["2020-02-29", 370, *TOTALS[1:]]], {}),
        (side_by_side(SHEET, [[""], ["Pot"], *[[5]] * 13]), {"names": {"pot": "Pot"}}),
    ],
    ids=["other scores", "fewer hands", "only totals", "another player"],
)
def test_an_updated_game_gets_its_old_values_back(group, stored, choices):
    store(group, stored, accept=True, **choices)
    before, sheet = game_facts(group), sheet_of(group.games.get())
    source = store(group, [*MENDED, [], *OTHER], changed="update", accept=True).stored()
    assert (source.games_added, source.games_updated, totals(group)[0]["Alex"]) == (1, 1, 370)
    take_back_import(source)
    game = undeleted_games(group).get()
    assert (sheet_of(game), game.played_on) == (sheet, date(2020, 2, 29))
    assert game_facts(group)[:1] == before


def test_players_renamed_or_merged_since_keep_their_seats(group):
    store(group, SHEET)
    source = store(group, MENDED, changed="update").stored()
    edit_player(group.players.get(name="Sam"), "Samantha", "", hidden=False)
    merge_players(group.players.get(name="Alex"), get_or_add_player(group, "Al"))
    take_back_import(source)
    assert totals(group) == [{"Al": 380, "Samantha": 359, "Zoë": 395, "Lee, Jr.": 228}]


@pytest.mark.parametrize("changed_too", [False, True])
def test_games_changed_since_stay_unless_the_owner_says_otherwise(group, changed_too):
    store(group, SHEET)
    source = store(group, [*MENDED, [], *OTHER], changed="update").stored()
    updated, added = group.games.order_by("pk")
    table.correct_hand(updated, 2, [41, 57, 49, 0])
    set_details(added, table.new_request_key(), "Ours", "", added.played_on)
    assert list(changed_since(source)) == [updated, added]
    kept = take_back_import(source, changed_too=changed_too)
    assert (len(kept), [each["Alex"] for each in totals(group)]) == (
        (0, [380]) if changed_too else (2, [360, 380])
    )


def test_imports_can_be_taken_back_one_after_another(group):
    first, second = store(group, SHEET).stored(), store(group, MENDED, changed="update").stored()
    assert changed_since(first).count() == 1
    assert (take_back_import(second), take_back_import(first), totals(group)) == ([], [], [])


def test_a_restored_game_is_deleted_again(group):
    store(group, SHEET)
    set_deleted(group.games.get(), table.new_request_key(), True)
    take_back_import(store(group, SHEET, deleted_too=True).stored())
    assert totals(group) == []


def test_a_file_that_was_taken_back_imports_afresh(group):
    take_back_import(store(group, SHEET, names={"sam": "Samantha"}).stored())
    assert len(store(group, SHEET).new) == 1
    assert totals(group) == [dict(zip(NAMES, TOTALS, strict=True))]
    assert sorted(player.name for player in group.players.filter(hidden=False)) == sorted(NAMES)
    assert (len(store(group, SHEET).known), group.games.count()) == (1, 2)


def test_rule_sets_and_seasons_go_with_their_import(client, old_group, empty_group):
    add_season(old_group)
    source = store(empty_group, download(client, "group_export", old_group)).stored()
    assert (empty_group.saved_rules.exists(), empty_group.seasons.exists()) == (True, True)
    take_back_import(source)
    assert (empty_group.saved_rules.exists(), empty_group.seasons.exists()) == (False, False)
    assert Group.objects.get(pk=empty_group.pk).rules_name == "Kings"
    for change in empty_group.group_changes.all():
        undo_group_change(change)
    assert (empty_group.saved_rules.exists(), empty_group.seasons.exists()) == (True, True)


def test_an_update_that_fails_stores_nothing(group, monkeypatch):
    def update_and_fail(*arguments, real=importing.update_game):
        real(*arguments)
        raise DatabaseError

    store(group, SHEET)
    before = game_facts(group)
    monkeypatch.setattr(importing, "update_game", update_and_fail)
    with pytest.raises(DatabaseError):
        store(group, [*MENDED, [], *OTHER], changed="update")
    assert (game_facts(group), group.games.count(), group.imports.count()) == (before, 1, 1)


def test_too_many_updates_are_refused(group, monkeypatch):
    store(group, SHEET)
    monkeypatch.setattr(plan, "MAX_UPDATES", 0)
    with pytest.raises(Refused, match="games to update or restore"):
        store(group, MENDED, changed="update")


@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize("mend", ["left out", "retyped"])
def test_mending_one_column_and_importing_again_doubles_nothing(group, mend, is_dated):
    rows = [row[not is_dated :] for row in RESULTS]
    store(group, rows, accept=True)
    mended = [
        row[:-1] if mend == "left out" else [*row[:-1], row[-1] * (2 if at else 1)]
        for at, row in enumerate(rows)
    ]
    again = store(group, mended, accept=True, changed="update")
    assert (len(again.new), len(again.differing)) == (0, 2)
    assert [each.get("Mins") for each in totals(group)] == (
        [None, None] if mend == "left out" else [190, 160]
    )


def test_a_column_retyped_in_every_hand_is_the_same_game(group):
    store(group, SHEET)
    hands = [[hand[0] and hand[0] + 1, *hand[1:]] for hand in HANDS]
    assert len(store(group, sheet_rows(hands=hands)).differing) == 1


@pytest.mark.parametrize(
    "answer", [{"roles": {"E": "passed"}}, {"names": {"mins": ""}}], ids=["role", "tick"]
)
def test_the_layout_is_remembered_for_the_same_headings_until_it_is_taken_back(group, answer):
    source = store(group, RESULTS, accept=True, **answer).stored()
    later = [["Kings"], RESULTS[0], ["2020-02-14", 199, 280, 233, 70]]
    store(group, later)
    assert totals(group)[-1] == {"Al": 199, "Jo": 280, "Di": 233}
    for each in (source, group.imports.latest("pk")):
        take_back_import(each)
    assert topics_of(read(later, memory=memory_of(group))) == ["names"]


def test_a_remembered_layout_does_not_turn_hands_into_games(group):
    store(group, [NAMES, TOTALS, TOTALS[::-1]], scores="totals", accept=True)
    assert [game.sheet.hands_played for game in store(group, [NAMES, *HANDS[::-1][1:], HANDS[0]]).new] == [13]


def test_the_page_lists_changed_games_and_takes_the_rest_back(client, group):
    source = store(group, [*SHEET, [], *OTHER]).stored()
    game = group.games.earliest("pk")
    set_details(game, table.new_request_key(), "<b>Ours", "", game.played_on)
    address = table.url("take_back_import", group, source.pk)
    assert "&lt;b&gt;Ours, 29 February 2020" in client.get(address).text
    assert "1 game had been changed since, and stays." in client.post(address, follow=True).text
    assert list(undeleted_games(group)) == [game]
    assert "was taken back on" in client.get(address).text


def test_another_group_s_import_cannot_be_taken_back(client, group, empty_group):
    source = store(group, SHEET).stored()
    client.post(table.url("take_back_import", empty_group, source.pk))
    assert len(totals(group)) == 1
