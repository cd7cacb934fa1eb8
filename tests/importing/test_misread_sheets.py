"""Small files of the kinds that are easy to misread. Their right readings are model-labelled."""

import json
import re

import pytest

from .samples import SHEETS, read, remarks_of, topics_of, totals_of

EXPECTED = json.loads((SHEETS / "misread" / "expected.json").read_text("utf-8"))


def read_sheet(name, **choices):
    return read((SHEETS / "misread" / name).read_bytes(), **choices)


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name]["totals"]])
def test_the_first_proposal_is_right_and_what_is_unproved_is_asked(name):
    reading, expected = read_sheet(name), EXPECTED[name]
    assert totals_of(reading) == expected["totals"], remarks_of(reading)
    assert (topics_of(reading), reading.ready) == (expected.get("asks", []), "asks" not in expected)
    found = {
        "dates": [str(game.played_on) for game in reading.games],
        "titles": [game.title for game in reading.games],
        "presets": [game.sheet.rules.name for game in reading.games],
        "wilds": " ".join(reading.games[-1].sheet.rules.wilds),
    }
    assert {key: found[key] for key in found if key in expected} == {
        key: expected[key] for key in found if key in expected
    }


@pytest.mark.parametrize(("name", "cell"), [("negative.csv", "D5"), ("below-zero.csv", "A3")])
def test_a_negative_score_is_refused_by_its_cell(name, cell):
    reading = read_sheet(name, accept=True)
    assert re.match(f"problem: Cell {cell}: .* negative", remarks_of(reading)[0])
    assert not reading.ready


def test_another_alphabet_is_asked_about_with_its_spellings():
    [question] = read_sheet("other-alphabet.csv").questions
    assert question.remarks[0].answers["windows-1250"] == "Jiří"
    reading = read_sheet("other-alphabet.csv", encoding="windows-1250")
    assert (reading.ready, totals_of(reading)) == (True, [{"Jiří": 358, "Věra": 256, "Tomáš": 400}])


def test_pairs_are_right_when_the_user_has_marked_every_column():
    roles = {"A": "date"} | dict.fromkeys("BDF", "name")
    for role in ("score", "total"):
        reading = read_sheet("name-score-pairs.csv", roles=roles | dict.fromkeys("CEG", role))
        assert totals_of(reading) == EXPECTED["name-score-pairs.csv"]["totals"]


def test_tricky_sheets_give_their_dates_and_notes():
    assert [game.played_on.day for game in read_sheet("date-once.csv").games] == [14, 14, 20]
    assert [game.played_on.day for game in read_sheet("heading-forgotten.csv").games] == [7, 21]
    assert read_sheet("remark-as-wild.txt").games[0].note == "Hand 13: such a close game"
    assert read_sheet("one-play.bgsplay").games[0].sheet.hands_played == 13
