"""Changing how a game is scored after its first hand."""

from dataclasses import replace

import pytest

from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.stored import record_of
from scorekeeper.models import Game, Score
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS, STANDARD
from scorekeeper.rules.game_rules import change_rules
from scorekeeper.rules.rule_changes import with_hands
from scorekeeper.rules.shortcuts import wild_orders
from tests.importing.samples import only_game, read
from tests.posting import hand_form, page_text, post, press_undo_or_redo
from tests.rules.sheets import play_hands, sheet_for
from tests.table import play, play_through, start, url

from .sets import saved_set_names

RISING = {"rules-scale": "rising"}


@pytest.fixture
def scored(client, game):
    """A game in which Sam's K Q, worth 20, were kept as cards, and the other scores were typed."""
    post(client, url("hand", game, 1), **hand_form(["0", "K Q", "13", "5"]))
    return reloaded(game)


def reloaded(game):
    return Game.objects.get(pk=game.pk)


def totals(game):
    sheet = sheet_of(reloaded(game))
    return [sheet.total(seat) for seat in sheet.seats]


def agree(client, game, answer, fields):
    return post(client, url("game_rules", game), answer=answer, seen=game.revision, **fields)


def test_new_values_are_shown_first_and_nothing_is_saved(client, scored):
    text = page_text(post(client, url("game_rules", scored), **RISING))
    assert "Sam 20 25 20" in text
    assert "held K Q. That was 20, and would be 25" in text
    assert "typed as numbers stay as they are" in text
    assert (reloaded(scored).house_rules, saved_set_names(scored.group)) == (STANDARD, [])


@pytest.mark.parametrize(("answer", "sam"), [("recount", 25), ("keep", 20)])
def test_either_answer_can_be_sent_twice_exported_and_undone(client, scored, answer, sam):
    before = sheet_of(scored)
    for _ in range(2):
        assert agree(client, scored, answer, RISING).status_code == 302
    game = reloaded(scored)
    assert (totals(game), game.house_rules.values[-1]) == ([0, sam, 13, 5], 13)
    assert only_game(read(b"".join(write_json([record_of(game)])))).sheet.scores == sheet_of(game).scores
    press_undo_or_redo(client, game, "undo")
    assert sheet_of(reloaded(game)) == before


def test_an_answer_to_totals_that_have_since_changed_is_asked_again(client, scored):
    play(reloaded(scored), [4, 0, 5, 6])
    assert "has changed on another phone" in page_text(agree(client, scored, "recount", RISING))
    assert reloaded(scored).house_rules == STANDARD


def test_going_back_keeps_what_was_chosen(client, scored):
    page = post(client, url("game_rules", scored), edit="", hands="9", **RISING)
    assert page.context["rules_form"]["scale"].value() == "rising"
    assert page.context["hands_form"]["hands"].value() == "9"
    assert reloaded(scored).house_rules == STANDARD


def test_a_rule_that_touches_no_score_needs_no_question(client, scored):
    assert post(client, url("game_rules", scored), **{"rules-ace_high": "yes"}).status_code == 302
    assert reloaded(scored).house_rules.ace_high


@pytest.mark.parametrize(
    ("fields", "shown", "after"),
    [
        ({"rules-going_out": "-10"}, "Alex 0 -10", [-10, 20, 13, 5]),
        ({"rules-multipliers": "1x2"}, "Sam 20 40", [0, 40, 26, 10]),
        ({"rules-ends_at": "20"}, "end the game straight away", [0, 20, 13, 5]),
    ],
)
def test_rules_that_change_totals_or_the_ending_are_shown_first(client, scored, fields, shown, after):
    assert shown in page_text(post(client, url("game_rules", scored), **fields))
    agree(client, scored, "recount", fields)
    assert (totals(scored), reloaded(scored).finished) == (after, "rules-ends_at" in fields)
    press_undo_or_redo(client, reloaded(scored), "undo")
    assert (totals(scored), reloaded(scored).finished) == ([0, 20, 13, 5], False)


def test_a_tie_break_does_not_outlast_the_tie_that_it_broke():
    level = play_hands(sheet_for(rules=with_hands(STANDARD, 2)), [0, 5, 9], [5, 0, 9])
    sheet = replace(level, tie_break=1)
    assert change_rules(sheet, replace(sheet.rules, ace_high=True)).tie_break == 1
    assert change_rules(sheet, replace(sheet.rules, multipliers=((2, 2),))).tie_break is None


def test_a_game_stored_with_deals_of_up_to_23_cards_still_opens_whole(group):
    crowns = PRESETS["Five Crowns"]
    rules = replace(crowns, wilds=wild_orders(crowns)["up and down"])
    game = play_through(start(group, rules=rules))
    Score.objects.filter(hand__number=21).exclude(points=0).update(points=13 * 20, cards="K " * 19 + "K")
    record = record_of(reloaded(game))
    assert only_game(read(b"".join(write_json([record])))).sheet.scores == record.sheet.scores
