import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_well_made, first_load
from tests.browser.fixtures import DESKTOP, SMALL_PHONE
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, crowded, stacked

OTHERS = ("2C 2D 2H 3S 3C 3D 5S", "5C 5H 6S 6C 6H 6D JD")

HIDDEN_OR_SMALL = """() => [...document.querySelectorAll("#felt button:not([hidden])")].filter((button) => {
  const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
  const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  const onTop = button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  const faces = [...button.querySelectorAll(".face")].map((face) => face.getBoundingClientRect());
  const contained = faces.every((face) => face.left >= left && face.right <= right);
  const ranks = [...button.querySelectorAll("b")].map((rank) => parseFloat(getComputedStyle(rank).fontSize));
  return !(onScreen && onTop && contained && Math.min(width, height) >= 44 && Math.min(...ranks) >= 14);
}).map((button) => button.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize(
    "viewport", [SMALL_PHONE, {"width": 667, "height": 375}, {"width": 768, "height": 1024}, DESKTOP], ids=str
)
def test_24_cards_and_a_13_card_pile_fit(sit, viewport):
    seat = sit(crowded(), viewport=viewport, reduced_motion="reduce")
    expect(seat.page.locator("#hand button")).to_have_count(24)
    seat.tap("NE")
    expect(seat.page.locator("#message .chip")).to_have_count(13)
    assert seat.page.evaluate(HIDDEN_OR_SMALL) == []


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP], ids=str)
def test_the_table_is_well_made(sit, viewport):
    seat = sit(
        stacked(HAND, RIVAL, *OTHERS, actions="8S>N end KC>NE end end end", target=25), viewport=viewport
    )
    seat.button("Hint").tap()
    seat.page.locator("#show-log").dispatch_event("click")
    assert_well_made(seat.page)


def test_the_result_the_choices_and_the_rules_are_well_made(sit):
    seat = sit(stacked(HAND, RIVAL, *OTHERS, actions=" ".join(WINNING_MOVES), target=25))
    seat.page.get_by_text("Latest turns").last.tap()
    assert_well_made(seat.page)
    seat.button("Menu").tap()
    assert_well_made(seat.page)
    seat.page.get_by_role("link", name="How to play").tap()
    expect(seat.page.get_by_role("heading", name="Common questions")).to_be_visible()
    assert_well_made(seat.page)


def test_the_first_load_is_45_kb_or_less(phone):
    assert sum(first_load(phone(), "/corner/").values()) <= 45_000
