from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_well_made, first_load, set_text_size
from tests.browser.fixtures import DESKTOP, SMALL_PHONE
from tests.corner.browser.fit import (
    HIDDEN_OR_SMALL,
    OTHERS,
    ROOM_BESIDE_LABEL,
    assert_opponents_keep_clear,
    assert_result_needs_no_scrolling,
    boxes,
    crowded_seats_match,
    four_player_loss,
)
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, crowded_match, stacked_match


@pytest.mark.parametrize("text", [100, 200])
@pytest.mark.parametrize(
    "size", [(320, 454), (568, 270), (320, 568), (667, 375), (768, 1024), (1280, 800)], ids=str
)
def test_24_cards_and_a_13_card_pile_fit(open_table, size, text):
    table = open_table(
        crowded_match(), viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce"
    )
    set_text_size(table.page, text)
    table.page.reload()
    expect(table.page.locator("#hand button")).to_have_count(24)
    table.tap("NE")
    expect(table.page.locator("#message .chip")).to_have_count(13)
    assert table.page.evaluate(HIDDEN_OR_SMALL) == []


def test_a_long_pile_that_can_move_lists_its_cards_when_chosen(open_table):
    table = open_table(
        stacked_match("8S 7D 6S 5H 4C AC AD", "KC KD KH KS JC JD JH", actions="8S>N 7D>N 6S>N 5H>N 4C>N")
    )
    table.tap("N")
    expect(table.page.locator("#message .chip")).to_have_text(["9", "8", "7", "6", "5", "4"])
    expect(table.message).to_contain_text("The north pile can go east.")
    assert table.places(".lit") == {"E"}


@pytest.mark.parametrize("size", [(320, 454), (568, 270)], ids=str)
def test_an_ordinary_hand_fits_between_a_small_phones_browser_bars(open_table, size):
    table = open_table(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    table.expect_turn()
    assert table.page.locator("#board").evaluate("board => board.scrollHeight - board.clientHeight") == 0
    assert min(min(box["width"], box["height"]) for box in boxes(table, "#felt button:visible")) >= 44
    assert table.button("Draw & end turn").evaluate(ROOM_BESIDE_LABEL) >= 8


@pytest.mark.parametrize(("draws", "rows"), [(0, [7]), (1, [4, 4]), (2, [5, 4])])
def test_a_hand_takes_even_rows_once_a_card_would_show_under_44_px(open_table, draws, rows):
    table = open_table(stacked_match(actions="end end " * draws))
    table.expect_turn()
    lefts = [box["x"] for box in boxes(table, "#hand button")]
    breaks = [index for index in range(1, len(lefts)) if lefts[index] < lefts[index - 1]]
    assert [end - start for start, end in pairwise([0, *breaks, len(lefts)])] == rows


def test_piles_spread_outward_from_the_stock(open_table):
    built = "KH>NE QS>NE 8S>N 4C>S AD>W end KC>SW QH>SW end"
    table = open_table(stacked_match(actions=built), reduced_motion="reduce")
    table.expect_turn()

    def middle(box):
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    stock = middle(boxes(table, "#stock")[0])
    for name in ("N", "S", "W", "NE", "SW"):
        bottom, top = (dist(stock, middle(box)) for box in boxes(table, f"[data-place={name}] .card"))
        assert top - bottom > 20


@pytest.mark.parametrize("device", [{"has_touch": False}, {}], ids=["mouse", "touch"])
def test_the_keys_are_listed_at_900_px(open_table, device):
    table = open_table(viewport={"width": 900, "height": 700}, **device)
    table.button("Turns").click()
    expect(table.page.get_by_text("Choose a card that can be played")).to_be_visible()


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP], ids=str)
def test_a_long_hint_does_not_shift_the_piles(open_table, viewport):
    table = open_table(stacked_match("QS JH 10S 3D 3H 6D 6H", RIVAL, sides="KH AD 9D 9H"), viewport=viewport)
    table.expect_turn()
    before = boxes(table, ".pile")
    table.button("Hint").tap()
    expect(table.message).to_contain_text("north-east. That frees a side for any card. You can play")
    assert boxes(table, ".pile") == before


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP], ids=str)
def test_the_table_is_well_made(open_table, viewport):
    table = open_table(
        stacked_match(HAND, RIVAL, *OTHERS, actions="8S>N end KC>NE end end end", target=25),
        viewport=viewport,
    )
    table.button("Hint").tap()
    table.page.locator("#show-log").dispatch_event("click")
    assert_well_made(table.page)


def test_the_result_the_choices_and_the_rules_are_well_made(open_table):
    table = open_table(stacked_match(HAND, RIVAL, *OTHERS, actions=" ".join(WINNING_MOVES), target=25))
    expect(table.button("Deal")).to_be_visible()
    assert_well_made(table.page)
    table.button("Menu").tap()
    assert_well_made(table.page)
    table.page.get_by_role("link", name="How to play").tap()
    expect(table.page.get_by_role("heading", name="Common questions")).to_be_visible()
    assert_well_made(table.page)


def test_the_first_load_is_30_kb_or_less(phone):
    assert sum(first_load(phone(), "/corner/").values()) <= 30_000


def test_the_result_keeps_deal_in_sight_on_a_phone_held_sideways(open_table):
    match = stacked_match(HAND, RIVAL, *OTHERS, actions=" ".join(WINNING_MOVES), target=25)
    table = open_table(match, viewport={"width": 568, "height": 270})
    expect(table.button("Deal")).to_be_in_viewport(ratio=1)
    assert_well_made(table.page)


def test_all_four_totals_and_the_second_look_show_without_scrolling(open_table):
    assert_result_needs_no_scrolling(open_table(four_player_loss(), reduced_motion="reduce"))


@pytest.mark.parametrize("size", [(320, 568), (568, 270), (360, 640)], ids=str)
def test_three_opponents_keep_clear_of_each_other_and_of_the_buttons(open_table, size):
    viewport = {"width": size[0], "height": size[1]}
    table = open_table(crowded_seats_match(), viewport=viewport, reduced_motion="reduce")
    expect(table.page.locator("#seats .held")).to_have_text(["12 cards"] * 3)
    assert_opponents_keep_clear(table)
