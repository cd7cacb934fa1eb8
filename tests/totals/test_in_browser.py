"""Bonuses, doubled hands, finishing and tie-breaks in the table app."""

from playwright.sync_api import expect

from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS
from scorekeeper.rules.adjustments import Adjustment
from tests.browser.checks import assert_well_made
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
from tests.table import play, start, totals, url

from .games import MISDEAL, SECOND_DOUBLE, adjust, finish, places


def finish_now(page):
    page.get_by_role("link", name="More").click()
    tap(page, "Finish now")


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
