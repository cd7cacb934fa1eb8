"""Final totals, in tables and typed lines. They prove nothing, so anything odd about them is asked."""

from datetime import date

import pytest

from .samples import as_xlsx, knowing, read, remarks_of, topics_of, totals_of

KNOWN = knowing("Ann", "Bob", "Cy", "Di")
FIRST, SECOND = {"Ann": 214, "Bob": 305, "Cy": 177}, {"Ann": 260, "Bob": 198, "Cy": 341}
TABLE = "Date,Ann,Bob,Cy{}\n2020-01-14,214,305,177{}\n2020-02-20,260,198,341{}"
PLAIN = TABLE.format("", "", "")

DATED = {
    "typed pairs": "14 Jan 2020: Ann 214, Bob 305, Cy 177\n20 Feb 2020: Ann 260, Bob 198, Cy 341",
    "typed pairs with no commas": "14/1/2020 Ann 214 Bob 305 Cy 177\n20/2/2020 Ann 260 Bob 198 Cy 341",
    "ranked": "14 Jan 2020\n1. Cy 177\n2. Ann 214\n3. Bob 305\n\n"
    "20 Feb 2020\n1. Bob 198\n2. Ann 260\n3. Cy 341",
    "dated below": "Ann:214\nBob:305\nCy:177\n14 Jan 2020\n\nAnn:260\nBob:198\nCy:341\n20 Feb 2020",
    "a year above": "2020\nDate,Ann,Bob,Cy\n14/1,214,305,177\n20/2,260,198,341",
    "a year in the corner": "2020,Ann,Bob,Cy\n14/1,214,305,177\n20 Feb,260,198,341",
    "a year above typed lines": "2020\n14/1\nAnn 214\nBob 305\nCy 177\n\n20/2\nAnn 260\nBob 198\nCy 341",
    "a year on the tab": as_xlsx(
        {"2020": [["Date", *FIRST], ["14/1", *FIRST.values()], ["20/2", *SECOND.values()]]}
    ),
    "games across": ",2020-01-14,2020-02-20\nAnn,214,260\nBob,305,198\nCy,177,341",
    "sorted by player": "Date,Player,Score\n"
    + "".join(f"2020-01-14,{name},{FIRST[name]}\n2020-02-20,{name},{SECOND[name]}\n" for name in FIRST),
    "winner first": "Date,Winner,Score,Second,Score,Third,Score\n"
    "2020-01-14,Cy,177,Ann,214,Bob,305\n2020-02-20,Bob,198,Ann,260,Cy,341",
    "weekdays": TABLE.format(",Day", ",Tue", ",Thu"),
    "times and places": TABLE.format(",Began,Where,Winner", ",19.30,Lake,Cy", ",20.15,Home,Bob"),
}


@pytest.mark.parametrize("content", DATED.values(), ids=DATED)
def test_two_dated_games_are_read(content):
    reading = read(content, memory=KNOWN)
    assert (remarks_of(reading), totals_of(reading)) == ([], [FIRST, SECOND])
    assert [game.played_on for game in reading.games] == [date(2020, 1, 14), date(2020, 2, 20)]
    assert topics_of(read(content)) == ["names"]


ASKED = {
    "no year": ("Date,Ann,Bob,Cy\n14/1,214,305,177", "date", [FIRST]),
    "a year alone": ("Kings 2018\nAnn 214\nBob 305\nCy 177", "date", [FIRST]),
    "another title": (f"Scrabble\n{PLAIN}", "rules", [FIRST, SECOND]),
    "another game in a column": (TABLE.format(",What", ",Kings", ",Uno"), "game", [FIRST]),
    "the highest won": (TABLE.format(",Winner", ",Cy", ",Cy"), "left out", [FIRST]),
    "a star on the highest": (PLAIN.replace("341", "341*"), "left out", [FIRST]),
    "another winner": (TABLE.format(",Winner", ",Cy", ",Ann"), "winner", [FIRST, SECOND]),
    "too few hands": (TABLE.format(",Hands", ",13", ",6"), "left out", [FIRST]),
    "marked unfinished": (TABLE.format(",Finished", ",yes", ",no"), "left out", [FIRST]),
    "noted as unfinished": (TABLE.format(",Notes", ",", ",gave up"), "left out", [FIRST]),
    "sums with no caption": (f"{PLAIN}\n,474,503,518", "rows", [FIRST, SECOND]),
    "an unknown caption": (f"{PLAIN}\nRecord,214,198,177", "rows", [FIRST, SECOND]),
    "a total with no name": (TABLE.format("", ",250", ",270"), "cells", [FIRST, SECOND]),
    "a player with no total": ("Ann 214\nDi forgot\nBob 305\nCy 177", "cells", None),
    "a season’s points": ("Ann,2400\nBob,2200\nCy,2600", "high", None),
    "a count of wins": ("Ann,4\nBob,7\nCy,2", "high", None),
    "a line that sums the others": ("Ann 214\nBob 305\nCy 177\nAll 696", "names", [FIRST]),
}


@pytest.mark.parametrize(("content", "topic", "totals"), ASKED.values(), ids=ASKED)
def test_what_totals_do_not_prove_is_asked(content, topic, totals):
    reading = read(content, memory=KNOWN)
    assert topic in topics_of(reading)
    assert totals in (None, totals_of(reading))


def test_a_column_can_be_given_the_role_rules():
    reading = read(TABLE.format(",x", ",5 Crowns", ",3-13"), roles={"E": "rules"}, memory=KNOWN)
    assert [game.sheet.rules.name for game in reading.games] == ["Five Crowns", "Three Thirteen"]


def test_a_row_can_be_given_the_role_rules():
    text = "Player,Game 1,Game 2\nWhat,Quick,Benny\nAnn,214,260\nBob,305,198"
    reading = read(text, roles={"2": "rules"}, memory=KNOWN)
    assert [game.sheet.rules.name for game in reading.games] == ["Quick", "Benny"]


def test_one_date_proves_which_way_round_the_others_are():
    reading = read("Date,Ann,Bob\n1/14/2020,214,305\n2/3/2020,260,198", memory=KNOWN)
    assert (reading.ready, reading.games[1].played_on) == (True, date(2020, 2, 3))
