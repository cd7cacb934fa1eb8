"""Bonuses, doubled hands, finishing and tie-breaks in the table app."""

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.hands import save_hand
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS
from scorekeeper.rules.adjustments import Adjustment
from scorekeeper.rules.sheet import SheetScore
from scorekeeper.rules.submissions import Entry, Submission
from tests.browser.checks import assert_well_made, large_text_faults
from tests.browser.playing import (
    button,
    enter,
    expect_all_sent,
    expect_hand,
    expect_total,
    go_offline,
    save,
    score,
    tap,
    tiles,
)
from tests.table import new_request_key, play, play_through, start, totals, url

from .games import MISDEAL, SECOND_DOUBLE, adjust, finish, places


def finish_now(page):
    page.get_by_role("link", name="More").click()
    tap(page, "Finish now")


def type_misdeal(page):
    """Before anyone is out, type a penalty for Sam without adding it."""
    tap(page, "Score Hand", "Bonus or penalty", "Sam: no score yet")
    page.get_by_label("Points", exact=True).fill("25")
    page.get_by_label("Reason").fill("Misdeal")


def test_a_doubled_hand_and_a_penalty_are_worked_out_offline(phone, group):
    game = play(start(group, ["Ann", "Bo"], SECOND_DOUBLE), [0, 37])
    page = phone(url("game", game))
    go_offline(page)
    expect(page.get_by_text("This hand counts double")).to_be_visible()
    enter(page, "Bo", 12)
    expect(page.locator("#pad-sum")).to_have_text("Ann: 12 × 2 = 24")
    tap(page, "Bo: Out", "Bonus or penalty", "Add penalty")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 999")
    page.get_by_label("Points", exact=True).fill("25")
    page.get_by_label("Reason").fill("Misdeal")
    assert_well_made(page)
    tap(page, "Add penalty")
    expect(page.locator("#pad-sum")).to_have_text("Bo: -10 × 2 + 25 = 5")
    save(page)
    expect_total(page, "Bo", 42)
    page.context.set_offline(False)
    expect_all_sent(page)
    assert totals(game) == {"Ann": 14, "Bo": 42}
    page.get_by_role("link", name="Sheet").click()
    expect(page.get_by_role("list", name="Bonuses and penalties")).to_have_text("Hand 2, Bo: +25 Misdeal")
    page.get_by_role("link", name="Bo, hand 2: 5, out, with +25 Misdeal").click()
    tap(page, "Bonus or penalty", "Remove +25 Misdeal")
    save(page)
    expect(page.locator("#total-2")).to_have_text("17")
    tap(page, "Undo")
    expect(page.locator("#total-2")).to_have_text("42")


def test_typing_minus_ten_gives_a_bonus_and_a_recent_one_is_one_tap(phone, group):
    finish(adjust(play(start(group), [0, 4, 5, 6]), 1, 2, MISDEAL))
    game = start(group, ["Ann", "Bo", "Cy"])
    page = phone(url("game", game))
    tap(page, "Ann went out")
    page.keyboard.type("37-10\n\n5")
    tap(page, "Bonus or penalty", "+25 Misdeal")
    page.reload()
    expect(button(page, "Save hand")).to_be_visible()
    assert tiles(page) == ["Ann: Out", "Bo: 37, -10", "Cy: 5, +25"]
    save(page)
    expect_all_sent(page)
    assert totals(game) == {"Ann": 0, "Bo": 27, "Cy": 30}


def test_two_phones_with_different_penalties_are_asked(phone, game):
    page = phone(url("sheet", play(game, [0, 4, 5, 6])))
    page.get_by_role("link", name="Sam, hand 1").click()
    page.keyboard.type("-10\n")
    adjust(game, 1, 2, MISDEAL)
    tap(page, "Save hand")
    expect(page.locator("#pad-asked")).to_have_text(
        "Another phone gave Sam +25 Misdeal. You entered Sam -10."
    )
    tap(page, "Use mine")
    expect_all_sent(page)
    assert sheet_of(game).scores[1, 2].adjustments == (Adjustment(-10),)


def test_a_game_is_finished_its_tie_broken_and_played_again_offline(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6])))
    go_offline(page)
    score(page, "Sam", 4, 5, 6)
    finish_now(page)
    expect(page.locator("#headline")).to_have_text("Alex and Sam share the win")
    assert_well_made(page)
    tap(page, "Alex won the tie-break", "Undo", "Sam won the tie-break")
    expect(page.locator("#story")).to_have_text("Sam finished level on 4, and won the tie-break")
    tap(page, "Rematch")
    expect_hand(page, 1)
    page.context.set_offline(False)
    expect_all_sent(page)
    assert (places(game), game.rematches.count()) == ([2, 1, 3, 4], 1)


def test_a_hand_scored_while_another_phone_finished_is_not_lost(phone, game):
    page = phone(url("game", game := play(game, [0, 4, 5, 6])))
    go_offline(page)
    score(page, "Sam", 7, 5, 6)
    finish(game)
    page.context.set_offline(False)
    tap(page, "Play on and keep the scores")
    expect_all_sent(page)
    expect_hand(page, 3)
    finish_now(page)
    expect(page.locator("#headline")).to_have_text("Sam wins")
    expect_all_sent(page)
    tap(page, "Undo")
    expect_hand(page, 3)


def test_a_second_out_after_back_asks_about_the_first(phone, group):
    page = phone(url("game", start(group, ["Ann", "Bob", "Dee"], PRESETS["Five Crowns"])))
    tap(page, "Bob went out", "Back", "Dee went out")
    expect(page.locator("#pad-asked")).to_have_text("Did Bob go out too?")
    tap(page, "Yes, they did")
    assert tiles(page) == ["Ann: no score yet", "Bob: Out", "Dee: Out"]


def test_a_penalty_before_any_score_survives_a_reload_and_shows_on_the_scoreboard(phone, game):
    page = phone(url("game", game))
    type_misdeal(page)
    page.reload()
    tap(page, "Add penalty", "Back")
    expect(page.locator("#row-2 .last")).to_have_text("+25, not saved yet")
    score(page, "Alex", 4, 5, 6)
    expect_all_sent(page)
    assert totals(game)["Sam"] == 29


@pytest.mark.parametrize(("answer", "sam"), [("Add it", 29), ("Discard it", 4)])
def test_a_penalty_is_not_lost_when_another_phone_scores_its_hand(phone, game, answer, sam):
    page = phone(url("game", game))
    type_misdeal(page)
    tap(page, "Add penalty", "Back")
    page.goto(url("history", game.group))
    play(game, [0, 4, 5, 6], [7, 0, 5, 6])
    page.goto(url("game", game))
    expect(page.get_by_text("Another phone saved hand 1 without this: Sam +25 Misdeal")).to_be_visible()
    assert_well_made(page)
    tap(page, answer)
    expect(button(page, answer)).to_be_hidden()
    expect_all_sent(page)
    assert totals(game) == {"Alex": 7, "Sam": sam, "Jo": 10, "Lee": 12}


def test_a_penalty_that_the_other_phone_gave_too_is_not_offered_again(phone, game):
    page = phone(url("game", game))
    type_misdeal(page)
    tap(page, "Add penalty", "Back")
    adjust(play(game, [0, 4, 5, 6]), 1, 2, Adjustment(25))
    expect_total(page, "Sam", 29)
    expect(button(page, "Add it")).to_be_hidden()


def test_finishing_offline_takes_redo_away_as_the_server_will(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6], [7, 0, 5, 6])))
    go_offline(page)
    tap(page, "Undo")
    expect(button(page, "Redo")).to_be_visible()
    finish_now(page)
    expect(page.locator("#headline")).to_have_text("Alex wins")
    expect(button(page, "Redo")).to_be_hidden()


def test_the_pad_leaves_out_a_score_in_the_hand_that_was_not_finished(phone, game):
    game = play(game, [0, 4, 5, 6])
    game = save_hand(game, new_request_key(), Submission(2, [Entry(2, SheetScore(30))], partial=True))
    page = phone(url("sheet", finish(game)))
    page.get_by_role("link", name="Sam, hand 1").click()
    expect(page.locator("#pad-sum")).to_have_text("Sam: 0 + 4 = 4")


def test_a_long_total_below_zero_fits_the_podium_and_the_records(phone, group):
    game = adjust(play_through(start(group)), 1, 1, Adjustment(-999), Adjustment(-999))
    page = phone(url("game", game))
    total, step = (page.locator(f"#row-1 {part}").bounding_box() for part in (".total", ".result"))
    assert step["x"] <= total["x"] < total["x"] + total["width"] <= step["x"] + step["width"]
    page.goto(url("records", group))
    assert [fault for fault in large_text_faults(page) if fault.startswith("broken")] == []
