"""The cousins, a group's own rules and players who come and go, in and out of files."""

import json
from dataclasses import replace

import pytest

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_hands
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.exporting.stored import rule_sets_of
from scorekeeper.models import Group
from scorekeeper.rules import PRESETS, STANDARD
from scorekeeper.rules.sheet import Break
from tests.exporting.test_round_trip import ROUTES, download
from tests.old_group import OWN_RULES, game_facts
from tests.table import new_request_key, play, play_through, start

from .samples import (
    NAMES,
    SHEETS,
    as_xlsx,
    hands_of,
    knowing,
    only_game,
    read,
    remarks_of,
    sheet_rows,
    store,
    topics_of,
    with_edits,
)

CROWNS, THIRTEEN = PRESETS["Five Crowns"], PRESETS["Three Thirteen"]
LAKE = replace(STANDARD, joker_value=50, last_turn=True, saved_as="Lake House rules")
EIGHT = ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
WILDS = list(CROWNS.wilds)
HANDS = [[0, 0, 83], *([[12, 0, 9], [0, 55, 0]] * 5)]


def sheet(labels=WILDS, hands=HANDS, corner="Round"):
    return sheet_rows(labels, hands, corner, EIGHT[: len(hands[0])])


def totals_of(game):
    return {seat.name: game.sheet.total(seat) for seat in game.sheet.seats}


@pytest.fixture
def varied_group(group):
    play_through(play(start(group, EIGHT[:7], CROWNS), [0, 0, 0, 5, 9, 83, 12]))
    play(play_through(start(group, EIGHT, THIRTEEN), 10), [0] * 8)
    play_through(start(group, rules=replace(STANDARD, saved_as="007")))
    set_hands(play_through(start(group, rules=PRESETS["Quick"]), 2), new_request_key(), 13)
    start(group, rules=replace(LAKE, preset="Benny", saved_as="=The same, renamed"))
    game = play_through(seating.join(play_through(start(group, rules=LAKE), 2), new_request_key(), "Eve"), 3)
    for leaves_after, back_on in ((3, None), (7, 120)):
        seating.leave(play_through(game, leaves_after), new_request_key(), 2)
        seating.come_back(play_through(game, leaves_after + 2), new_request_key(), 2, back_on)
    return group


@pytest.mark.parametrize("route", ROUTES)
def test_every_kind_of_game_comes_back_the_same(client, varied_group, empty_group, route):
    data = download(client, route, varied_group)
    assert remarks_of(read(data)) == []
    store(empty_group, data)
    assert game_facts(empty_group, cards=False) == game_facts(varied_group, cards=False)
    seats = {name: rest for name, *rest in game_facts(empty_group)[-1]["seats"]}
    assert seats["Eve"] == [3, None, None, ()]
    assert seats["Sam"] == [1, None, 0, (Break(4, 5), Break(8, 9, 120))]


def test_a_level_start_is_still_a_number_in_json(client, varied_group):
    export = json.loads(download(client, "group_export", varied_group))
    eve = export["games"][-1]["seats"]["Eve"]
    assert (export["format"], eve["starting_points"], eve["starts_level"]) == (1, 57, True)


def test_saved_sets_and_the_usual_one_come_back(client, varied_group, empty_group):
    data = download(client, "group_export", varied_group)
    store(empty_group, data)
    empty_group = Group.objects.get(pk=empty_group.pk)
    assert empty_group.house_rules.name == "Lake House rules"
    assert download(client, "group_export", empty_group) == download(
        client, "group_export", Group.objects.get(pk=varied_group.pk)
    )


def test_an_import_overwrites_no_set_and_adds_none_twice(client, group, empty_group):
    start(group, rules=LAKE)
    start(empty_group, rules=replace(LAKE, joker_value=30))
    data = download(client, "group_export", group)
    assert [len(store(empty_group, data).rule_sets) for _ in range(2)] == [1, 0]
    sets = rule_sets_of(Group.objects.get(pk=empty_group.pk))
    assert [(rules.name, rules.joker_value) for rules in sets.saved] == [
        ("Lake House rules", 30),
        ("Lake House rules (2)", 50),
    ]
    assert sets.usual == "Lake House rules"
    assert empty_group.games.latest("pk").house_rules.name == "Lake House rules (2)"


def test_a_set_renamed_since_the_export_is_not_added_again(client, group):
    start(group, rules=LAKE)
    data = download(client, "group_export", group)
    save_rules(group, replace(LAKE, saved_as="Ours"), group.saved_rules.get())
    store(group, data)
    assert group.saved_rules.get().name == "Ours"


def test_missed_hands_that_cannot_be_read_name_their_cell(client, varied_group):
    text = download(client, "game_csv", varied_group.games.latest("pk")).replace(b"back level", b"ill")
    assert "Write missed hands like" in remarks_of(read(text))[0]


@pytest.mark.parametrize(
    "content",
    [sheet(), sheet(range(3, 14)), sheet(corner="Wild"), as_xlsx({"Sheet1": sheet(range(3, 14))})],
    ids=["ranks", "3 to 13", "wilds", "xlsx"],
)
def test_wilds_from_3_to_king_are_five_crowns(content):
    reading = read(content)
    [game] = reading.games
    assert (game.sheet.rules, game.sheet.finished, hands_of(game)) == (CROWNS, True, HANDS)
    assert remarks_of(reading) == [
        "question: Cell A12: This was read as a game of Five Crowns. It could also be Three Thirteen."
    ]


def test_scores_or_eight_players_tell_three_thirteen():
    assert read(sheet(hands=[[0, 1, 2]] * 11)).games[0].sheet.rules == THIRTEEN
    assert read(sheet(hands=[[0, *[5] * 7], [*[6] * 7, 0]] * 5)).games[0].sheet.rules == THIRTEEN


def test_a_title_or_a_rules_line_names_the_cousin():
    for above in ("Five Crowns at the lake", "Rules: Five Crowns"):
        assert only_game(read([[above], *sheet(range(1, 12))])).sheet.rules == CROWNS


def test_rounds_3_to_13_are_the_wilds():
    [game] = read((SHEETS / "misread" / "eleven-rounds.csv").read_bytes()).games
    assert totals_of(game) == {"Nora": 152, "Felix": 258, "Ida": 283}
    assert (game.sheet.rules.wilds, game.sheet.finished) == (CROWNS.wilds, True)


def test_several_zeros_ask_whether_there_is_a_last_turn():
    data = (SHEETS / "misread" / "several-out.csv").read_bytes()
    assert "Does going out give the others a last turn?" in remarks_of(read(data))[0]
    assert not read(data).ready
    assert "only one can be" in remarks_of(read(data, outs="one"))[0]
    reading = read(data, outs="several")
    assert (topics_of(reading), reading.games[0].sheet.finished) == (["rules"], True)
    assert totals_of(reading.games[0]) == {"Nora": 345, "Felix": 79, "Ida": 234}


def test_a_last_turn_is_a_house_rule_for_kings_too():
    game = only_game(read(with_edits(sheet_rows(), B3=0), outs="several"))
    assert game.sheet.rules == replace(STANDARD, last_turn=True)


def test_everyone_may_go_out_in_the_last_hand():
    hands = [*HANDS[:10], [0, 0, 0]]
    assert hands_of(only_game(read(sheet(hands=hands), rules=CROWNS))) == hands
    template = [*HANDS[:9], [0, 0, 0], [0, 0, 0]]
    assert hands_of(only_game(read(sheet(hands=template), rules=CROWNS))) == HANDS[:9]


@pytest.mark.parametrize("players", [7, 8])
def test_a_big_table_of_kings_has_two_decks(players):
    rows = sheet(range(1, 14), [[0, *[5] * (players - 1)], [*[6] * (players - 1), 0]] * 3)
    reading = read(rows)
    assert reading.games[0].sheet.rules == replace(STANDARD, decks=2)
    assert (
        f"There are {players} players, so this was read as a game with two decks." in remarks_of(reading)[0]
    )
    assert "With two decks, 8 can play." in remarks_of(read(rows, rules=STANDARD))[0]


def test_rules_spelled_out_by_the_first_release_are_read():
    cell = "Wilds 3 9 K; values 1 2 3 4 5 6 7 8 9 10 10 10 10; wild 30; joker 50; cards 9; decks 2"
    assert (
        only_game(read([["Rules", cell], *sheet_rows()[:4]], memory=knowing(*NAMES))).sheet.rules == OWN_RULES
    )
