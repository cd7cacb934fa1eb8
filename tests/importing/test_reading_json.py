import json
from datetime import date
from pathlib import Path

import pytest

from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.stored import records_of
from scorekeeper.rules.house_rules import PRESETS, STANDARD

from .samples import hands_of, only_game, read, remarks_of, store

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "export-format-1.json"
HAND = {"number": 1, "wild": "A", "dealer": "Sam", "scores": {"Alex": 0, "Sam": 37}}


def export(hand=(), **game):
    least = {"players": ["Alex", "Sam"], "totals": {"Alex": 0, "Sam": 37}, "winners": []}
    return json.dumps({"format": 1, "games": [least | {"hands": [HAND | dict(hand)]} | game]})


def within(old, new):
    """Later releases may add keys, and nothing else."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_an_export_from_the_first_release_still_opens(group):
    """The fixture is never remade: it stands for the files that people have kept."""
    store(group, FORMAT_1.read_bytes())
    exported = json.loads(b"".join(write_json(records_of(group))))
    assert within(json.loads(FORMAT_1.read_bytes())["games"], exported["games"])
    assert group.games.count() == 8
    assert group.players.get(short_name="Ida").hidden
    assert group.games.get(title="Jacks").played_on == date(2025, 12, 31)


def test_the_fixed_keys_are_enough():
    game = only_game(read(export()))
    assert (hands_of(game), game.sheet.dealer(1).name, game.stopped) == ([[0, 37]], "Sam", True)
    assert game.uid == only_game(read(export())).uid


def test_a_phones_own_export_is_enough():
    uid, crowns = "ca02275e-f503-5898-a2f8-ceb54528a9c7", PRESETS["Five Crowns"]
    hands = [
        {"number": 1, "scores": {"Al": 0, "Jo": 0, "Di": 83}, "cards": {"Di": "3 K joker"}, "dealer": "Jo"},
        {"number": 2, "scores": {"Al": 9, "Jo": 0, "Di": 5}, "cards": {}, "dealer": "Di"},
    ]
    game = {"id": uid, "date": "2026-08-14", "players": ["Al", "Jo", "Di"], "rules": crowns.to_dict()}
    found = only_game(read(json.dumps({"format": 1, "games": [game | {"hands": hands, "stopped": False}]})))
    assert (str(found.uid), found.stopped, found.sheet.rules.name) == (uid, False, "Five Crowns")
    assert (hands_of(found), found.sheet.dealer(3).name) == ([[0, 0, 83], [9, 0, 5]], "Al")


def test_escaped_letters_need_no_answer():
    assert only_game(read(export().replace("Sam", "Zo\\u00eb"))).sheet.seats[1].name == "Zoë"


def test_rules_that_are_not_stated_are_told_from_the_wilds():
    assert only_game(read(export({"wild": "K"}))).sheet.rules == PRESETS["Countdown"]


def test_a_wrong_total_is_pointed_out():
    assert remarks_of(read(export(totals={"Sam": 47}))) == [
        "question: Game 1: Sam’s total is written as “47”, but the hands add up to 37."
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"format": 3, "games": []}', "a newer release"),
        ('{"format": 1, "games": []}', "holds no games"),
        ('{"name": "x"}', "not an export from Kings"),
        ('{"format": 1, "games": [7]}', "Game 1: A game must be an object."),
        (export()[:-9], "cut short at line 1"),
        ('{"a":' * 5000, "nested too deeply"),
        ('{"format": 1' + "0" * 5000 + "}", "a number is too long"),
        (export({"scores": {"Alex": 0, "Sam": 0}}), "Game 1: Alex is out in hand 1, as well as Sam"),
        (export({"scores": {"Alex": 0, "Jo": 5}}), "Hand 1: “Jo” is not one of the players."),
        (export({"scores": {"Alex": 0, "Sam": True}}), "Hand 1: “Sam” must be a whole number."),
        (export({"scores": {"Alex": 0, "Sam": 10**30}}), "must be 0 to 999"),
        (export({"scores": {"Alex": 0, "Sam": -1}}), "must be 0 to 999"),
        (export({"cards": {"Sam": "Q 7"}}), "holds cards worth 17"),
        (export({"cards": {"Sam": "Z"}}), "“Z” are not cards"),
        (export({"number": 2, "wild": "2"}), "Alex has no score in hand 1."),
        (export({"wild": "5"}), "Hand 1’s wild is “5”"),
        (export(hands=[HAND, HAND]), "Two hands have the same number."),
        (export(players=["Alex", "Sam", "sam"]), "Two players here are both"),
        (export(players=["Alex\x00", "Sam"]), "control characters"),
        (export(seats={"Sam": {"first_hand": 2}}), "A game needs at least 2 players. Hand 1 has 1."),
        (export(seats={"Sam": {"starting_points": -100_000}}), "must be -99,999 to"),
        (export(rules=STANDARD.to_dict() | {"wild_value": 0}), "A card is worth 1 to 100"),
        (export(rules={"version": 4}), "rules come from a newer release"),
        (export(seats={"Sam": {"breaks": [{"first_hand": 1, "last_hand": 2}]}}), "must lie between hands"),
        (export(seats={"Sam": {"breaks": [{"first_hand": 2, "last_hand": 3}]}}), "Hand 2 has 1."),
        (export(seats={"Sam": {"breaks": [{"first_hand": 2}]}}), "“last_hand” is missing."),
        ('{"format": 1, "games": [], "rule_sets": [{"rules_name": "A"}]}', "In the rule sets: “rules” is"),
        (export(date="03/04/2026"), "is not written like 2026-08-14"),
        (export(id="7"), "is not a UUID"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_export_is_refused_by_name(text, expected):
    reading = read(text)
    assert expected in remarks_of(reading)[0]
    assert not reading.readable
