import json
from datetime import date

import pytest

from .samples import knowing, read, remarks_of, topics_of, totals_of

KNOWN = knowing("Al", "Jo")
PLAYERS = [{"id": 1, "name": "Al"}, {"id": 2, "name": "Jo"}, {"id": 3, "name": "Guest", "isAnonymous": True}]


def bg_stats(*scores, games=("Five Crowns",), highest=False, ids=(1, 2), winner=None, **play):
    seats = [
        {"playerRefId": each, "score": score, "winner": at == winner}
        for at, (each, score) in enumerate(zip(ids, scores, strict=True))
    ]
    plays = [
        {"uuid": f"A{at}", "gameRefId": at, "playDate": "2020-05-09 20:00:00", "playerScores": seats} | play
        for at in range(len(games))
    ]
    listed = [{"id": at, "name": name, "highestWins": highest} for at, name in enumerate(games)]
    return json.dumps({"players": PLAYERS, "games": listed, "plays": plays})


def test_it_asks_which_game_and_adds_up_sums():
    data = bg_stats("70+74+64", "180.0", games=("Azul", "Five Crowns"))
    assert topics_of(read(data)) == ["game", "names"]
    reading = read(data, games=("five crowns",), memory=KNOWN)
    assert (remarks_of(reading), totals_of(reading)) == ([], [{"Al": 208, "Jo": 180}])
    [game] = reading.games
    assert (game.sheet.rules.name, game.played_on) == ("Five Crowns", date(2020, 5, 9))


def test_a_lone_game_that_is_not_ours_is_asked_about():
    assert topics_of(read(bg_stats("70", "80", games=("Azul",)), memory=KNOWN)) == ["rules"]


def test_a_score_may_end_in_a_plus():
    assert totals_of(read(bg_stats("86+84+", "99"))) == [{"Al": 170, "Jo": 99}]


def test_guests_who_share_an_id_are_told_apart_and_asked_about():
    reading = read(bg_stats("10", "20", "30", ids=(1, 3, 3)), memory=KNOWN)
    assert (topics_of(reading), totals_of(reading)) == (["names"], [{"Al": 10, "Guest": 20, "Guest 2": 30}])


@pytest.mark.parametrize(
    ("highest", "setting", "count"), [(False, 0, 1), (True, 0, 0), (True, 2, 1), (False, 1, 0)]
)
def test_a_play_s_own_setting_overrides_its_game_s(highest, setting, count):
    reading = read(bg_stats("70", "80", highest=highest, scoringSetting=setting), memory=KNOWN)
    assert (len(reading.games), topics_of(reading)) == (count, [] if count else ["left out"])


def test_a_winner_who_is_not_lowest_leaves_the_play_out():
    reading = read(bg_stats("70", "80", winner=1), memory=KNOWN)
    assert (reading.games, topics_of(reading)) == ([], ["left out"])


def test_a_tie_that_the_winner_settles_is_read_as_a_tie_break():
    reading = read(bg_stats("70", "70", winner=1), memory=KNOWN)
    assert (remarks_of(reading), reading.games[0].sheet.tie_winner.name) == ([], "Jo")


@pytest.mark.parametrize(
    ("score", "problem"), [(None, "no score"), ("", "no score"), ("3.5", "whole"), ("-5x", "whole")]
)
def test_a_score_that_is_no_total_is_a_problem(score, problem):
    [remark] = remarks_of(read(bg_stats("12", score)))
    assert (remark.startswith("problem: Play 1: “Jo”"), problem in remark) == (True, True)
