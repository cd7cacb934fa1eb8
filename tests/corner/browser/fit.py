"""The fullest tables, and checks that they fit the screen."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.corner.matches import HAND, RIVAL, stacked_match

OTHERS = ("2C 2D 2H 3S 3C 3D 5S", "5C 5H 6S 6C 6H 6D JD")

HIDDEN_OR_SMALL = """() => [...document.querySelectorAll("#felt button:not([hidden])")].filter((button) => {
  const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
  const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  const onTop = button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  const faces = [...button.querySelectorAll(".card")];
  const contained = faces.every((face) => {
    const box = face.getBoundingClientRect();
    return box.left >= -2 && box.right <= innerWidth + 2 && box.top >= -2 && face.clientWidth >= 40;
  });
  const ranks = [...button.querySelectorAll("text")].map((rank) => {
    const { c, d } = rank.getScreenCTM();
    return parseFloat(getComputedStyle(rank).fontSize) * Math.hypot(c, d);
  });
  return !(onScreen && onTop && contained && Math.min(width, height) >= 44 && Math.min(...ranks) >= 14);
}).map((button) => button.outerHTML.slice(0, 80))"""

ROOM_BESIDE_LABEL = """(button) => {
  const label = document.createRange();
  label.selectNodeContents(button);
  return button.clientWidth - label.getBoundingClientRect().width;
}"""


def boxes(table, selector):
    return [found.bounding_box() for found in table.page.locator(selector).all()]


def four_player_loss():
    """Return a lost hand of a points game, with full hands left and a missed chance to go out."""
    actions = "end " * 13 + "KC>NE QH>NE JS>NE 10H>NE 9S>NE 8H>NE 7S>NE KD>SW QC>SW N>E 10D>N"
    hands, stock = (HAND, "KC QH JS 10H 9S 8H 7S", *OTHERS), "KS KD AS AC AH QC QD JC JH 10D 10S 9D"
    return stacked_match(*hands, stock=stock, actions=actions, target=50)


def crowded_seats_match():
    """Return a points game in which three opponents each have 12 cards and 44 points."""
    return stacked_match(HAND, RIVAL, *OTHERS, actions="end " * 20, target=50, scored=((11, 11, 11, 11),) * 4)


def assert_result_needs_no_scrolling(table):
    """Assert that the totals of `four_player_loss`, and the buttons under them, are above Deal."""
    expect(table.page.locator("#scores td:last-child")).to_have_text(["29", "0", "10", "10"])
    above_deal = boxes(table, ".onward")[0]["y"]
    assert all(box["y"] + box["height"] <= above_deal for box in boxes(table, "#scores td, #same-deal"))


def assert_opponents_keep_clear(table):
    """Assert that three opponents touch neither each other nor the buttons beside them."""
    seats = [boxes(table, f'[data-seat="{seat}"] :is(.card, .words, .held)') for seat in (1, 2, 3)]
    if table.page.viewport_size["height"] < 640:  # a taller screen has the buttons in a row of their own
        seats = [boxes(table, "[data-menu]"), *seats, boxes(table, "#show-log")]
    for left, right in pairwise(seats):
        assert min(box["x"] for box in right) - max(box["x"] + box["width"] for box in left) >= 3
