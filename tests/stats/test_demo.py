"""The sample group."""

from benchmarks.sample import add_games
from scorekeeper.demo import add_demo_group
from scorekeeper.queries import sheets_of
from scorekeeper.rules import parse_cards
from scorekeeper.rules.deck_checks import doubts
from tests.table import url


def test_the_demo_has_over_a_year_of_games_and_one_in_progress(db, client):
    group = add_demo_group().group
    tonight = group.games.get(finished=False, stopped=False)
    assert (tonight.played_on, tonight.hands_played) == (group.today(), 7)
    assert 365 < (group.today() - group.games.earliest("played_on").played_on).days < 730
    assert "Playing hand 8 of 13" in client.get(url("history", group)).text


def test_every_demo_score_comes_from_cards_that_one_deck_holds(db):
    sheets = sheets_of(list(add_demo_group().group.games.all()))
    assert len(sheets) > 50
    for sheet in sheets:
        for (hand, _), score in sheet.scores.items():
            assert score.points == sheet.rules.points(parse_cards(score.cards), hand)
        for hand in range(1, sheet.hands_played + 1):
            assert doubts(sheet, hand, sheet.playing(hand)) == []


def test_a_second_demo_is_a_group_of_its_own(db):
    first, second = add_demo_group().group, add_demo_group().group
    assert first != second
    assert first.games.count() == second.games.count()


def test_benchmarks_get_as_many_finished_games_as_they_ask_for(group):
    add_games(group, 7, seed=1)
    assert [game.finished for game in group.games.all()] == [True] * 7
