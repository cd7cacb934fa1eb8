"""Totals that stand for several games, and the years of a season's dates."""

from datetime import date

import pytest

from .samples import knowing, read, remarks_of, topics_of, totals_of

KNOWN = knowing("Ann", "Bob", "Cy")
FIRST, SECOND = {"Ann": 214, "Bob": 305, "Cy": 177}, {"Ann": 260, "Bob": 198, "Cy": 341}
GROWING = {
    "results": "Date,Ann,Bob,Cy\n2020-01-14,214,305,177\n2020-02-20,474,503,518",
    "newest first": "Date,Ann,Bob,Cy\n2020-02-20,474,503,518\n2020-01-14,214,305,177",
    "games across": ",2020-01-14,2020-02-20\nAnn,214,474\nBob,305,503\nCy,177,518",
    "lists": "14 Jan 2020\nAnn 214\nBob 305\nCy 177\n\n20 Feb 2020\nAnn 474\nBob 503\nCy 518",
    "pairs": "14 Jan 2020: Ann 214, Bob 305, Cy 177\n20 Feb 2020: Cy 518, Ann 474, Bob 503",
}


@pytest.mark.parametrize("text", GROWING.values(), ids=GROWING)
def test_totals_that_keep_growing_are_asked_about_and_can_be_taken_apart(text):
    assert topics_of(read(text, memory=KNOWN)) == ["scores"]
    assert read(text, memory=KNOWN, scores="totals").ready
    reading = read(text, memory=KNOWN, scores="season")
    assert reading.ready
    assert sorted(totals_of(reading), key=lambda totals: totals["Ann"]) == [FIRST, SECOND]


def test_a_seasons_total_that_stands_still_did_not_play():
    reading = read(f"{GROWING['results']}\n2020-03-20,700,503,718", memory=KNOWN, scores="season")
    assert totals_of(reading) == [FIRST, SECOND, {"Ann": 226, "Cy": 200}]


def test_totals_that_fall_are_not_taken_apart():
    reading = read(GROWING["results"].replace("503", "198"), memory=KNOWN, scores="season")
    assert "do not keep growing" in remarks_of(reading)[0]


def test_a_slightly_worse_evening_is_no_season():
    assert read("Date,Ann,Bob\n2020-01-14,214,305\n2020-02-20,230,341", memory=KNOWN).ready


@pytest.mark.parametrize("heading", ["Kings leaderboard", "Kings averages", "Player,Best game", "Name,Age"])
def test_numbers_under_other_words_are_not_taken_for_a_game_unasked(heading):
    assert topics_of(read(f"{heading}\nAnn,214\nBob,305\nCy,177", memory=KNOWN)) == ["scores"]


BESIDE = {
    "a dated sum": "Date,Ann,Bob,Cy\n2020-01-14,214,305,177\n2020-02-20,260,198,341\n2020-12-31,474,503,518",
    "after each name": "Date,Ann,Ann total,Bob,Bob total,Cy,Cy total\n"
    "2020-01-14,214,214,305,305,177,177\n2020-02-20,260,474,198,503,341,518",
    "after each score": "Date,Player,Score,Running total\n"
    + "".join(f"2020-01-14,{name},{FIRST[name]},{FIRST[name]}\n" for name in FIRST)
    + "".join(f"2020-02-20,{name},{SECOND[name]},{FIRST[name] + SECOND[name]}\n" for name in FIRST),
}


@pytest.mark.parametrize("text", BESIDE.values(), ids=BESIDE)
def test_a_seasons_totals_beside_its_games_are_left_out(text):
    assert totals_of(read(text, memory=KNOWN)) == [FIRST, SECOND]


def test_dates_that_run_past_new_year_get_the_next_year():
    reading = read("2019\nDate,Ann,Bob\n28 Dec,214,305\n4 Jan,260,198\n1 Feb,190,240", memory=KNOWN)
    assert topics_of(reading) == ["year"]
    days = [game.played_on for game in reading.games]
    assert days == [date(2019, 12, 28), date(2020, 1, 4), date(2020, 2, 1)]


def test_dates_that_may_start_with_their_year_are_asked_about():
    assert topics_of(read("Date,Ann,Bob\n20-01-05,214,305\n20-01-12,260,198", memory=KNOWN)) == ["year"]
