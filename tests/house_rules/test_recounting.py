"""Changing how a game is scored after its first hand."""

import pytest

from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.stored import record_of
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from tests.importing.samples import only_game, read
from tests.posting import hand_form, page_text, post, press_undo_or_redo
from tests.table import play, url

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
