"""Bonuses, early finishes and tie-breaks through commands and the plain pages, and in the statistics."""

import re
from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.actions.games import set_hands
from scorekeeper.actions.past_games import add_past_game, correct_past_game
from scorekeeper.actions.proposals import settle
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Role
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.adjustments import Adjustment
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.stats.leaderboard import player_tallies
from scorekeeper.stats.records import record_rankings
from scorekeeper.stats.scope import Scope
from tests.commands import command, hand_command
from tests.posting import group_data, hand_form, page_text, post, press, press_undo_or_redo, send
from tests.table import close, new_request_key, play, play_through, start, totals, url

from .games import MISDEAL, TEN_OFF, adjust, finish, places

GIVEN = [{"points": 25, "reason": "Misdeal"}]


def penalty_for_sam(game, given=GIVEN, shown=()):
    sent = hand_command(game, 1, [0, 4, 5, 6], shown)
    sent["entries"][1] |= {"adjustments": given, "shown_adjustments": []}
    return sent


def test_a_penalty_is_logged_offered_again_and_undone(client, game):
    play(game, [0, 4, 5, 6])
    send(client, game.group, penalty_for_sam(game, shown=[0, 4, 5, 6]))
    assert (totals(game)["Sam"], game.changes.last().description) == (29, "Hand 1: Sam 4 → 4 (+25 Misdeal)")
    assert group_data(client, game.group)["adjustments"] == GIVEN
    press_undo_or_redo(client, game, "undo")
    assert totals(game)["Sam"] == 4
    press_undo_or_redo(client, game, "redo")
    assert totals(game)["Sam"] == 29


@pytest.mark.parametrize(
    ("given", "status"),
    [([{"points": 1000}], 400), ("25", 400), ([{"points": 5, "reason": "x" * 41}], 422), (GIVEN * 11, 422)],
)
def test_a_bad_adjustment_saves_nothing(client, game, given, status):
    assert send(client, game.group, penalty_for_sam(game, given)).status_code == status
    assert sheet_of(game).scores == {}


def test_a_penalty_for_a_closed_game_waits_for_the_owner(client, game):
    game = close(finish(play(game, [0, 4, 5, 6])))
    send(client, game.group, penalty_for_sam(game, shown=[0, 4, 5, 6]), role=Role.PLAYER)
    assert totals(game)["Sam"] == 4
    assert (settle(game.proposals.get(), accept=True), totals(game)["Sam"]) == ("", 29)


def test_minus_ten_in_a_score_box_leads_to_the_bonus_box(client, game):
    address = url("hand", game, 1)
    answer = client.post(address, hand_form(["-10", "37-5", "5", "6"], out="1"))
    assert (answer.status_code, sheet_of(game).scores) == (422, {})
    assert re.findall(r'name="adjustment-(\d)" value="(.+?)" a', answer.text.replace('value=""', "")) == [
        ("1", "-10"),
        ("2", "-5"),
    ]
    extra = {"adjustment-1": "-10", "reason-1": "First", "adjustment-2": "−5", "reason-2": ""}
    client.post(address, hand_form(["", "37", "5", "6"], out="1", **extra))
    assert totals(game) == {"Alex": -10, "Sam": 32, "Jo": 5, "Lee": 6}
    assert "* Hand 1, Alex : -10 First" in page_text(client.get(url("plain_game", game)))


@pytest.mark.parametrize(("answer", "total"), [("keep", 29), ("mine", 11)])
def test_the_plain_form_asks_whose_penalty_is_right(client, game, answer, total):
    adjust(play(game, [0, 4, 5, 6]), 1, 2, MISDEAL)
    form = hand_form(["0", "4", "5", "6"], [0, 4, 5, 6], **{"adjustment-2": "7", "reason-2": ""})
    asked = client.post(url("hand", game, 1), form)
    stored = re.search(r'name="stored-adjustments-2" value="(.+?)"', asked.text)[1]
    answers = {"stored-adjustments-2": stored, "answer-adjustments-2": answer}
    assert client.post(url("hand", game, 1), form | answers).status_code == 302
    assert (asked.status_code, totals(game)["Sam"]) == (409, total)


def test_a_game_is_paused_finished_and_its_tie_broken_without_scripts(client, game):
    address = url("plain_game", play(game, [0, 4, 5, 6], [4, 0, 5, 6]))
    assert "Game paused" in page_text(press(client, address, "Pause"))
    assert "Alex and Sam share the win" in page_text(press(client, address, "Finish now"))
    post(client, url("tie_break", game), winner=2, tied=[1, 2])
    assert places(game) == [2, 1, 3, 4]
    assert "Finished after hand 2 · Tie-break Sam won" in page_text(client.get(url("history", game.group)))
    assert "Hand 3 of 13" in page_text(press(client, address, "Resume game"))
    assert sheet_of(game).tie_break is None


def test_a_hand_that_comes_after_the_finish_is_asked_about(client, game):
    finish(play(game, [0, 4, 5, 6]))
    late = hand_command(game, 2, [0, 4, 5, 6])
    assert send(client, game.group, late).json()["question"] == "finished"
    send(client, game.group, command(game, "play on"))
    assert send(client, game.group, late).json()["answer"] == "done"


def test_an_early_finish_is_a_win_but_no_average_or_record_and_its_rematch_is_full_length(game):
    game = finish(play(game, [0, 4, 5, 6]))
    alex = player_tallies(Scope(game.group_id), game.rules_key)[0]
    assert (alex.wins, alex.rating.games, alex.average) == (1, 1, None)
    assert not any(record_rankings(game.group_id, STANDARD).values())
    again = sheet_of(rematch(game, new_request_key()))
    assert (again.last_hand, again.dealer(1).name) == (13, "Sam")


def test_totals_below_zero_and_short_games_reach_every_page_of_statistics(client, group):
    rules = replace(TEN_OFF, ends_at=60)
    game = play(start(group, ["Ann", "Bo"], rules), [0, 30], [0, 30])
    play(start(group, ["Ann", "Bo"], rules), [0, 30], [5, 0], [0, 50])
    lowest = next(iter(record_rankings(group.pk, rules).values()))
    assert [entry.value for entry in lowest] == [-20, -15, 60]
    ann = group.players.get(name="Ann").pk
    for address in (url("player", group, ann), url("records", group), url("display", game)):
        assert "-20" in client.get(address).text


def test_a_bonus_can_change_the_winner_of_a_finished_game(game):
    game = adjust(play_through(game), 13, 4, Adjustment(-999))
    assert (places(game)[3], game.seats.get(number=4).total < 0) == (1, True)


def test_a_past_game_keeps_its_tie_break_until_the_tie_changes(client, group):
    def sheet(third):
        return past_sheet(STANDARD, [("Ann", -5), ("Bo", -5), ("Cy", third)])

    game = add_past_game(group, new_request_key(), sheet(90), date(2024, 5, 1))
    post(client, url("tie_break", game), winner=2, tied=[1, 2])
    assert "Bo won the tie-break" in page_text(client.get(url("past_game", game)))
    assert places(correct_past_game(game, new_request_key(), sheet(80), game.played_on)) == [2, 1, 3]
    assert places(correct_past_game(game, new_request_key(), sheet(-5), game.played_on)) == [1, 1, 1]


def test_a_finished_game_cut_to_the_hands_played_is_no_longer_finished_early(game):
    game = set_hands(finish(play(game, [0, 4, 5, 6], [7, 0, 5, 6])), new_request_key(), 2)
    assert (game.finished, game.finished_early) == (True, False)


def test_typing_the_points_for_going_out_is_told_that_they_need_no_bonus(client, group):
    game = start(group, ["Ann", "Bo"], TEN_OFF)
    page = post(client, url("hand", game, 1), **hand_form(["-10", "37"]))
    assert "Going out already scores -10, so it needs no bonus." in page_text(page)
